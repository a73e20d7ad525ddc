import SourceExchange
import SwiftParser
import SwiftSyntax

/// One of the user's files, as an iOS build sees it: the tree has only the active `#if` clauses.
struct ParsedFile {
  /// Code that is copied from a web page is often indented with these.
  private static let noBreakSpace: String = "\u{A0}"

  let path: String
  let tree: SourceFileSyntax

  init(_ file: SourceFile) {
    let written = Parser.parse(source: file.text.replacing(Self.noBreakSpace, with: " "))
    let edits = InactiveCodeEraser(adding: TextEdits(written)).edits(after: written)
    path = file.path
    tree = edits.isEmpty ? written : Parser.parse(source: edits.result)
  }
}
