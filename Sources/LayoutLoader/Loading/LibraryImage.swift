import CollectionKit
import Foundation
import Reports
import SourceExchange

/// A compiled library as it lies in this process's memory, with statics of its own.
@MainActor
final class LibraryImage {
  private typealias EntryPoint = @convention(c) () -> UnsafeMutableRawPointer

  /// Where the function that makes the layout is.
  let entryAddress: UnsafeMutableRawPointer

  private weak var layout: UICollectionViewLayout?
  /// The device of the world that the layout was made for.
  private weak var device: SimulatedDevice?

  init(path: String) throws {
    guard
      let handle = dlopen(path, RTLD_NOW | RTLD_LOCAL),
      let address = dlsym(handle, PreparedLoad.entrySymbol)
    else {
      let reason = dlerror().map { String(cString: $0) } ?? ""
      throw Diagnostic.error(.layoutLoad, "the compiled layout cannot be loaded: \(reason)")
    }
    entryAddress = address
  }

  /// Whether the last layout that it made can still be called.
  ///
  /// A static or a queued block can keep a layout alive for ever, but not the world around it.
  var isInUse: Bool { layout != nil && device != nil }

  /// Runs the user's code.
  func makeLayout() -> LoadedLayout {
    let entryPoint = unsafeBitCast(entryAddress, to: EntryPoint.self)
    let loaded = Unmanaged<LoadedLayout>.fromOpaque(entryPoint()).takeRetainedValue()

    layout = loaded.layout
    device = SimulatedDevice.current
    return loaded
  }
}
