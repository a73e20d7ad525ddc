import SwiftSyntax

/// A visitor that collects edits to the file that it walks.
class EditingVisitor: SyntaxVisitor {
  var edits: TextEdits

  init(adding edits: TextEdits) {
    self.edits = edits
    super.init(viewMode: .sourceAccurate)
  }

  /// The edits that it was given, and those that it makes to this tree.
  final func edits(after tree: SourceFileSyntax) -> TextEdits {
    walk(tree)
    return edits
  }
}
