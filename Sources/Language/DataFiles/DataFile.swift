import Reports

/// Reads items from CSV or JSON. It returns all of them or throws, naming the row and the cause.
package enum DataFile {
  package static func sections(in whole: String) throws -> [NamedSection] {
    let text: String = unwrapped(whole)
    let first: UInt8? = text.utf8.first { $0 > 32 }
    guard first != nil else { throw Diagnostic.error(.badData, "the file is empty") }
    let isJSON: Bool = first == UInt8(ascii: "[") || first == UInt8(ascii: "{")
    return try RowAssembler.sections(from: isJSON ? JSONRows.rows(in: text) : CSVRows.rows(in: text))
  }

  /// Empties the comments at the top and the fence that a chat puts around a file. The rows keep their numbers.
  private static func unwrapped(_ text: String) -> String {
    var (rest, blanks): (Substring, String) = (text[...], "")
    while ["```", "//", "# ", "\n"].contains(where: rest.hasPrefix), blanks.count < 30,
      let end = rest.firstIndex(of: "\n")
    {
      (rest, blanks) = (rest[end...].dropFirst(), blanks + "\n")
    }
    if let fence = rest.suffix(8).firstRange(of: "\n```") { rest = rest[..<fence.lowerBound] }
    return blanks + rest
  }
}

enum Column: String, CaseIterable {
  case section, id, width, height, text

  /// Ignores case, space around the name, and a unit after it such as `(pt)`.
  init?(heading: String) {
    self.init(
      rawValue: heading.prefix(60).prefix { $0 != "(" && $0 != "[" }.lowercased().filter { $0.isLetter || $0.isNumber })
  }

  static var names: String { allCases.map(\.rawValue).joined(separator: ", ") }
}

/// One item as a file gives it. A blank value is left out.
struct Row {
  /// For messages: `row 7`, `item 3`.
  let number: Int
  let noun: String
  var values: [Column: String] = [:]
  /// Its numbers are JSON's, so a point is always a decimal point.
  var hasExactNumbers: Bool = false

  func error(_ cause: String) -> Diagnostic { .error(.badData, "\(noun) \(number): \(cause)") }
}
