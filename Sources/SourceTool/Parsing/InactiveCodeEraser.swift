import SwiftSyntax

/// Blanks each `#if` but for the code of its active clause, so that no later step meets one.
///
/// An `#if` with a malformed condition stays, for the compiler to report.
final class InactiveCodeEraser: EditingVisitor {
  override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
    guard node.poundEndif.presence == .present else { return .visitChildren }

    let active: IfConfigClauseSyntax?
    do {
      active = try node.clauses.first { try $0.condition.map(BuildCondition.holds) ?? true }
    } catch {
      return .visitChildren
    }

    for clause in node.clauses {
      if clause.id == active?.id {
        keepCode(of: clause)
      } else {
        edits.blank(clause)
      }
    }
    edits.blank(node.poundEndif)
    return .skipChildren
  }

  private func keepCode(of clause: IfConfigClauseSyntax) {
    edits.blank(clause.poundKeyword)
    if let condition = clause.condition {
      edits.blank(condition)
    }
    if let code = clause.elements {
      walk(code)
    }
  }
}
