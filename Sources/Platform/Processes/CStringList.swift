import Foundation

/// Strings in the form that `posix_spawn` takes: C strings, with a null pointer after the last.
package struct CStringList {
  package let pointers: [UnsafeMutablePointer<CChar>?]

  package init(_ strings: [String]) {
    pointers = strings.map { strdup($0) } + [nil]
  }

  /// Frees the strings. Call this once.
  package func release() {
    for pointer in pointers {
      free(pointer)
    }
  }
}
