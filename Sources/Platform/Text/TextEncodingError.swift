/// Why some bytes cannot be read as text.
package enum TextEncodingError: Error, Equatable, CustomStringConvertible {
  case zeroBytes
  case damagedUTF8
  case unknownEncoding

  package var description: String { "\(cause); save it as UTF-8" }

  private var cause: String {
    switch self {
    case .zeroBytes:
      "it has zero bytes, so it is not text, or is UTF-16 that is cut short or has no byte order mark"
    case .damagedUTF8:
      "it has the byte order mark of UTF-8, but part of it is damaged or in another encoding"
    case .unknownEncoding:
      "its encoding is not UTF-8, UTF-16 or Windows-1252"
    }
  }
}
