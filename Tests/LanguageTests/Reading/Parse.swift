import BatchUpdates
import Language
import Reports
import Testing

/// Reads text as a script would be read.
enum Parse {
  static func statements(_ text: String) -> [Statement] {
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
    return StatementReader.statements(in: lines.map(String.init))
  }

  /// Throws if any statement has a mistake.
  static func actions(_ text: String) throws -> [Action] {
    try statements(text).map { try $0.action.get() }
  }

  /// The first mistake. The test fails if there is none.
  static func mistake(
    _ text: String,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> Diagnostic {
    try #require(statements(text).compactMap(\.mistake).first, sourceLocation: sourceLocation)
  }
}

extension Statement {
  var mistake: Diagnostic? {
    if case .failure(let mistake) = action { mistake } else { nil }
  }
}

extension Reference {
  static func at(_ section: Int, _ item: Int) -> Reference { .path(ItemPath(section, item)) }
  static func at(section: Int) -> Reference { .path(ItemPath(section: section)) }
}
