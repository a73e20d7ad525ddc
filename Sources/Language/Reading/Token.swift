/// One word of a command.
struct Token {
  /// A sign at the end of an id, in a list of sections.
  enum Marker {
    /// `*`: the item has new content.
    case changed
    /// `:`: the word names a section.
    case sectionName

    init?(_ scalar: Unicode.Scalar) {
      switch scalar {
      case "*": self = .changed
      case ":": self = .sectionName
      default: return nil
      }
    }
  }

  /// Longer than any keyword, so a huge word is never copied just to be compared.
  private static let keywordByteLimit: Int = 64

  /// Without its quotes, and with its escapes read.
  var text: String
  /// In Unicode scalars, from the start of the command.
  var columns: Range<Int> = 0..<0
  var isQuoted: Bool = false
  /// The marker straight after the closing quote. A bare word keeps its marker in `text`.
  var markerAfterQuote: Marker?

  /// The text in lower case, if it can be a keyword.
  var keyword: String? {
    guard !isQuoted, text.utf8.count <= Self.keywordByteLimit else { return nil }
    return text.lowercased()
  }

  /// Whether this is the `|` that starts a new section.
  var isSectionBreak: Bool { keyword == "|" }

  /// The marker at the end of the word, whether it is quoted or bare.
  var marker: Marker? {
    isQuoted ? markerAfterQuote : text.unicodeScalars.last.flatMap(Marker.init)
  }

  /// The text without its marker.
  var unmarkedText: String {
    guard !isQuoted, marker != nil else { return text }
    return String(text.unicodeScalars.dropLast())
  }
}
