import Foundation

/// The bytes of an image's statics at one moment.
///
/// Taken before any of the image's code has run, it also says of each lazy static that it has not
/// been initialised, so restoring it makes the initialisers run again.
@MainActor
struct StaticsSnapshot {
  private struct Variable {
    let address: UnsafeMutableRawPointer
    let bytes: [UInt8]
  }

  private let variables: [Variable]

  init(of image: LibraryImage, symbols: SymbolTable) {
    let imageStart = image.entryAddress - symbols.entryOffset
    variables = symbols.statics.map { offsets in
      let address = imageStart + offsets.lowerBound
      let bytes = UnsafeRawBufferPointer(start: address, count: offsets.count)
      return Variable(address: address, bytes: Array(bytes))
    }
  }

  /// Puts the bytes back.
  ///
  /// Objects that the statics held are not released, because their types are not known here. That
  /// memory comes back when the worker ends.
  func restore() {
    for variable in variables {
      // A constant may lie in memory that cannot be written, and never differs.
      let hasChanged = memcmp(variable.address, variable.bytes, variable.bytes.count) != 0
      if hasChanged {
        variable.address.copyMemory(from: variable.bytes, byteCount: variable.bytes.count)
      }
    }
  }
}
