import CollectionKit
import Reports

/// Makes layouts from compiled libraries, each with statics that no other layout has touched.
///
/// The session, a replay of it and its scratch copies all live in one process. If they shared a
/// library's statics, `undo` and `check` would change what the layout does.
@MainActor
package enum LibraryLoader {
  /// By the path of the library.
  private static var pools: [String: ImagePool] = [:]

  /// Makes a new instance of the layout. This runs the user's code, so it belongs in a worker.
  package static func instantiate(_ library: LayoutLibrary) throws -> LoadedLayout {
    let pool = pools[library.path] ?? ImagePool(libraryPath: library.path)
    pools[library.path] = pool

    return try pool.freshImage().makeLayout()
  }
}
