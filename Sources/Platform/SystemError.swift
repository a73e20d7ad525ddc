import Foundation

/// Something that the system could not do, in the system's words where it has any.
package struct SystemError: Error, CustomStringConvertible {
  /// The value of `errno`. Nil if no system call failed.
  package let code: Int32?
  package let description: String

  package init(code: Int32 = errno) {
    self.code = code
    description = String(cString: strerror(code))
  }

  package init(_ description: String) {
    code = nil
    self.description = description
  }
}

/// A file or a stream holds more bytes than its reader allows.
package struct SizeLimitError: Error, CustomStringConvertible {
  private static let bytesInMebibyte: Int = 1 << 20

  let limit: Int

  package var description: String {
    "it is larger than the limit of \(limit / Self.bytesInMebibyte) MiB"
  }
}
