extension String {
  /// The keywords that can stand where an id can.
  private static let reservedWords: Set<String> = [
    "all", "attributes", "consistent", "content", "data", "empty", "footer", "header",
    "invalidated",
    "items", "metrics", "none", "random", "rect", "sample", "section", "size", "swift", "text",
    "to",
  ]

  /// In double quotes, with escapes that both the shell and Swift read.
  package var quoted: String {
    var text = "\""
    for scalar in unicodeScalars {
      switch scalar {
      case "\"", "\\":
        text += "\\" + String(scalar)
      case "“", "”":
        // The shell reads curly quotes as quotes.
        text += scalar.escaped
      default:
        text += scalar.printable
      }
    }
    return text + "\""
  }

  /// Quoted unless it reads back as an id as it is.
  package var quotedAsID: String {
    let isPlain =
      unicodeScalars.first?.canStartID == true
      && unicodeScalars.allSatisfy(\.canContinueID)
      && !Self.reservedWords.contains(lowercased())
    return isPlain ? self : quoted
  }

  /// Quoted unless it reads back as a file's name as it is.
  package var quotedAsFile: String {
    let isPlain =
      !isEmpty
      && allSatisfy { $0.isLetter || $0.isNumber || "/._-+~".contains($0) }
      && lowercased() != "class"
    return isPlain ? self : quoted
  }

  /// For a message: in backticks, or in quotes if backticks would hide where it ends.
  package var quotedIfOdd: String {
    isEmpty || contains(where: \.isWhitespace) ? quoted : "`\(self)`"
  }

  /// With anything that could steer a terminal written as an escape.
  package var printable: String {
    let printableASCII = UInt8(ascii: " ")...UInt8(ascii: "~")
    if utf8.allSatisfy(printableASCII.contains) { return self }
    return unicodeScalars.reduce(into: "") { $0 += $1.printable }
  }

  /// Short enough to quote in a message.
  package var abridged: String { cut(to: 60) }

  /// At most `length` characters, the last three of them dots if any were cut.
  func cut(to length: Int) -> String {
    let ellipsis = "..."
    // Bytes are counted first, since counting characters walks the whole string.
    guard utf8.count > length, count > length else { return self }
    return prefix(length - ellipsis.count) + ellipsis
  }
}

extension Unicode.Scalar {
  /// Whether it could steer a terminal, or change how the text around it reads.
  package var isUnprintable: Bool {
    switch value {
    case 0..<0x20, 0x7F...0x9F: true  // Controls
    case 0x2028...0x202E, 0x2066...0x2069: true  // Line separators, and marks that reorder text
    case 0xFEFF, 0xFFFE, 0xFFFF: true  // The byte order mark, and non-characters
    default: false
    }
  }

  fileprivate var printable: String { isUnprintable ? escaped : String(self) }

  fileprivate var escaped: String {
    switch self {
    case "\n": "\\n"
    case "\t": "\\t"
    default: "\\u{\(String(value, radix: 16))}"
    }
  }

  fileprivate var canStartID: Bool { properties.isAlphabetic || properties.isEmojiPresentation }
  fileprivate var canContinueID: Bool { canStartID || "0123456789_-".unicodeScalars.contains(self) }
}
