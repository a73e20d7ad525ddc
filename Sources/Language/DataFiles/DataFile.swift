import Reports

/// Reads items from CSV or JSON.
package enum DataFile {
  /// What a comment, a blank line or the opening of a Markdown code fence starts with.
  private static let preamblePrefixes: [String] = ["```", "//", "# ", "\n"]
  private static let preambleLineLimit: Int = 30
  /// How many of the file's last characters may hold a closing fence.
  private static let closingFenceReach: Int = 8

  /// All the items in the file. It throws, naming the row and the cause, if any is in doubt.
  package static func sections(in contents: String) throws -> [NamedSection] {
    let text = unwrapped(contents)
    guard let firstVisible = text.utf8.first(where: { $0 > UInt8(ascii: " ") }) else {
      throw Diagnostic.error(.badData, "the file is empty")
    }

    let isJSON = "[{".utf8.contains(firstVisible)
    let rows = isJSON ? try JSONRows.rows(in: text) : try CSVRows.rows(in: text)
    return try RowAssembler.sections(from: rows)
  }

  /// The text without its opening comments, or the code fence that a chat puts around a file.
  ///
  /// Those lines are left blank, so that the rows keep their numbers.
  private static func unwrapped(_ text: String) -> String {
    var body = text[...]
    var preambleLines = 0
    while preambleLines < preambleLineLimit,
      preamblePrefixes.contains(where: body.hasPrefix),
      let lineEnd = body.firstIndex(of: "\n")
    {
      body = body[lineEnd...].dropFirst()
      preambleLines += 1
    }

    if let fence = body.suffix(closingFenceReach).firstRange(of: "\n```") {
      body = body[..<fence.lowerBound]
    }
    return String(repeating: "\n", count: preambleLines) + body
  }
}
