import SwiftSyntax

/// Points imports, and names such as `UIKit.UIView`, at the modules that are here.
///
/// Any other module's import goes too. If something from it is used, the compiler names that.
final class ModuleNames: EditingVisitor {
  override func visit(_ node: ImportDeclSyntax) -> SyntaxVisitorContinueKind {
    guard !Modules.available.contains(node.path.trimmedDescription) else { return .skipChildren }

    if let kind = node.importKindSpecifier {
      edits.blank(kind)
    }
    edits.replace(node.path, with: Modules.kit)
    return .skipChildren
  }

  override func visitPost(_ node: MemberAccessExprSyntax) {
    replaceQualifier(node.base?.as(DeclReferenceExprSyntax.self)?.baseName)
  }

  override func visitPost(_ node: MemberTypeSyntax) {
    replaceQualifier(node.baseType.as(IdentifierTypeSyntax.self)?.name)
  }

  private func replaceQualifier(_ name: TokenSyntax?) {
    guard let name, let standIn = Modules.standIns[name.text] else { return }
    edits.replace(name, with: standIn)
  }
}
