import CollectionKit
import Foundation
import Reports
import SourceExchange

package enum LibraryLoader {
  /// Makes a new instance of the layout. This runs the user's code, so it belongs in a worker.
  @MainActor
  package static func instantiate(_ library: LayoutLibrary) throws -> LoadedLayout {
    guard let handle = dlopen(library.path, RTLD_NOW | RTLD_LOCAL), let symbol = dlsym(handle, PreparedLoad.entrySymbol)
    else {
      throw Diagnostic.error(
        .layoutLoad, "the compiled layout cannot be loaded: " + (dlerror().map { String(cString: $0) } ?? ""))
    }
    let make: @convention(c) () -> UnsafeMutableRawPointer = unsafeBitCast(
      symbol, to: (@convention(c) () -> UnsafeMutableRawPointer).self)
    return Unmanaged<LoadedLayout>.fromOpaque(make()).takeRetainedValue()
  }
}
