import Foundation
import Platform
import Reports

/// The place in the user's private cache for the library that some sources compile to.
struct LibraryCache {
  /// A library that has not been used for this long is removed.
  private static let shelfLife: TimeInterval = 30 * 86400

  let module: String
  private let root: String
  /// Everything that the library is made from. It is compared whole, so the hash in the name need not be strong.
  private let key: [UInt8]

  init(sources: [String]) throws {
    guard let root = Locations.cacheFolder else {
      throw Diagnostic.error(.layoutLoad, "there is no private folder to compile in; set XDG_CACHE_HOME")
    }
    // The library is bound to this very executable, so that is part of what it was made from.
    let attributes: [FileAttributeKey: Any] =
      (try? FileManager.default.attributesOfItem(atPath: Locations.executable)) ?? [:]
    let modified: TimeInterval = (attributes[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0
    self.root = root
    key = Array(
      (["\(Locations.executable) \(modified) \(attributes[.size] ?? 0)"] + sources).joined(separator: "\u{0}").utf8)
    module =
      "Layout_"
      + String(key.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 36)
  }

  private var folder: String { "\(root)/\(module)" }
  var library: String { folder + "/layout.so" }

  /// Whether the library is there. If so, it counts as used today.
  func claim() -> Bool {
    guard (try? Files.read(folder + "/key", limit: key.count)) == key, Files.exists(library) else { return false }
    utimes(folder, nil)
    return true
  }

  func makeScratchFolder() throws -> String {
    removeOldLibraries()
    let scratch: String = "\(root)/Layout_building_\(UUID().uuidString)"
    try FileManager.default.createDirectory(atPath: scratch, withIntermediateDirectories: true)
    return scratch
  }

  /// Another shell may be doing the same, so each file arrives whole, and the key last.
  func store(_ built: String) throws {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    guard rename(built, library) == 0 else { throw SystemError() }
    try Files.write(key, to: folder + "/key")
  }

  private func removeOldLibraries() {
    let manager: FileManager = FileManager.default
    for name in (try? manager.contentsOfDirectory(atPath: root)) ?? [] where name.hasPrefix("Layout_") {
      let used: Date? = (try? manager.attributesOfItem(atPath: "\(root)/\(name)"))?[.modificationDate] as? Date
      if let used, Date().timeIntervalSince(used) > Self.shelfLife {
        try? manager.removeItem(atPath: "\(root)/\(name)")
      }
    }
  }
}
