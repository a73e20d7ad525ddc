/// Why some bytes cannot be read as text.
package enum TextEncodingError: Error, Equatable, CustomStringConvertible {
  case zeroBytes
  /// Some of it is UTF-8 beyond ASCII, and this line is not.
  case damagedUTF8(line: Int)
  case unknownEncoding

  package var description: String { "\(cause); save it as UTF-8" }

  private var cause: String {
    switch self {
    case .zeroBytes:
      "it has zero bytes, so it is not text, or is UTF-16 that is cut short or has no byte order mark"
    case .damagedUTF8(let line):
      "it is partly UTF-8, but line \(line) is damaged or in another encoding"
    case .unknownEncoding:
      "its encoding is not UTF-8, UTF-16 or Windows-1252"
    }
  }
}
