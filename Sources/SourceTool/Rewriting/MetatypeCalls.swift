import SwiftSyntax

/// Makes `(Self.invalidationContextClass as! Context.Type).init()` call a required initialiser,
/// which is the only kind that Swift can call on a metatype.
final class MetatypeCalls: EditingVisitor {
  private static let classProperties: Set<String> = [
    "invalidationContextClass", "layoutAttributesClass",
  ]

  override func visitPost(_ node: FunctionCallExprSyntax) {
    guard node.arguments.isEmpty,
      let parenthesis = node.leftParen,
      let callee = node.calledExpression.as(MemberAccessExprSyntax.self),
      callee.declName.baseName.text == "init",
      callee.tokens(viewMode: .sourceAccurate).contains(where: isClassProperty)
    else { return }

    edits.insert("blank: ()", after: parenthesis)
  }

  private func isClassProperty(_ token: TokenSyntax) -> Bool {
    Self.classProperties.contains(token.text)
  }
}
