extension Token {
  /// The text with typeset dashes, multiplication signs and ellipses made plain. Nil if quoted.
  var numeral: String? {
    guard !isQuoted else { return nil }
    let isPlain = text.utf8.allSatisfy { Unicode.ASCII.isASCII($0) && $0 != UInt8(ascii: "X") }
    return isPlain ? text : text.map(Self.plainSpelling).joined()
  }

  /// The value, if the whole word is one number.
  var number: Double? { numeral.flatMap { Double(decimal: $0) } }

  /// Whether the word starts as a number or a path does. Such a word is never an id.
  var isNumeric: Bool {
    // At most two signs come before the first digit, as in `-.5`.
    guard let start = numeral?.utf8.prefix(3) else { return false }
    return start.first { !"+-.[".utf8.contains($0) }?.isASCIIDigit ?? false
  }

  /// The two sides of `..` or of Swift's `...`. A word that is no range gives only itself.
  var rangeEnds: [String] {
    guard let numeral else { return [] }

    let dot = UInt8(ascii: ".")
    let bytes = Array(numeral.utf8)
    let firstDot = bytes.indices.dropLast().first { bytes[$0] == dot && bytes[$0 + 1] == dot }
    guard let firstDot else { return [numeral] }

    let lower = bytes[..<firstDot]
    let upper = bytes[firstDot...].drop { $0 == dot }
    return [lower, upper].map { String(decoding: $0, as: UTF8.self) }
  }

  private static func plainSpelling(of character: Character) -> String {
    switch character {
    case "−", "–", "‑": "-"
    case "×", "✕", "X": "x"
    case "…": ".."
    default: String(character)
    }
  }
}
