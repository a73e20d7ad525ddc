/// Text in straight or curly quotes, with its escapes read.
struct Quotation {
  private typealias Scalars = ArraySlice<Unicode.Scalar>

  private static let noBreakSpace: Unicode.Scalar = "\u{A0}"
  private static let simpleEscapes: [Unicode.Scalar: Unicode.Scalar] = [
    "n": "\n", "t": "\t", "\\": "\\", "\"": "\"", "'": "'",
  ]
  /// How far to look for the `}` of an escape such as `\u{1B}`.
  private static let unicodeEscapeReach: Int = 10

  let text: String
  /// The index just past the closing mark.
  let end: Int

  /// Reads the quotation that `scalars` starts with. Nil if it is never closed.
  init?(startOf scalars: ArraySlice<Unicode.Scalar>) {
    var rest = scalars
    guard let opening = rest.popFirst() else { return nil }

    // Straight quotes may hold curly ones, unless nothing else would close them.
    let hasStraightPair = opening.isASCII && rest.contains(opening)
    let closingMarks = hasStraightPair ? [opening] : Self.marks(closing: opening)

    var content = String.UnicodeScalarView()
    while let scalar = rest.popFirst() {
      if closingMarks.contains(scalar) {
        text = String(content)
        end = rest.startIndex
        return
      }
      if scalar == "\\", let escaped = Self.takeEscape(from: &rest) {
        content.append(escaped)
      } else {
        content.append(scalar == Self.noBreakSpace ? " " : scalar)
      }
    }
    return nil
  }

  static func isOpened(by scalar: Unicode.Scalar) -> Bool {
    !marks(closing: scalar).isEmpty
  }

  private static func marks(closing opening: Unicode.Scalar) -> [Unicode.Scalar] {
    switch opening {
    case "\"", "“", "”", "„": ["\"", "”", "“"]
    case "'", "‘": ["'", "’"]
    default: []
    }
  }

  /// Reads what follows a backslash. Nil for an unknown escape, which stays as it was typed.
  private static func takeEscape(from rest: inout Scalars) -> Unicode.Scalar? {
    if let letter = rest.first, let scalar = simpleEscapes[letter] {
      rest.removeFirst()
      return scalar
    }

    let opening = "u{".unicodeScalars
    guard rest.starts(with: opening),
      let brace = rest.prefix(unicodeEscapeReach).firstIndex(of: "}")
    else { return nil }

    let digits = String(String.UnicodeScalarView(rest[..<brace].dropFirst(opening.count)))
    guard let value = UInt32(digits, radix: 16), let scalar = Unicode.Scalar(value) else {
      return nil
    }
    rest = rest[brace...].dropFirst()
    return scalar
  }
}
