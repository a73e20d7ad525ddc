import SwiftSyntax

/// Finds the types that code casts a delegate to, as in `collectionView.delegate as? GridDelegate`.
final class DelegateCasts: SyntaxVisitor {
  private var names: [String] = []

  /// The names after `as?` or `as!`, where either side is called a delegate or a data source.
  static func targets(in project: Project) -> [String] {
    let visitor = DelegateCasts(viewMode: .sourceAccurate)
    for file in project.files {
      visitor.walk(file.tree)
    }
    return visitor.names
  }

  override func visitPost(_ node: SequenceExprSyntax) {
    for cast in node.casts where !cast.isCoercion {
      let sides = [cast.operand.lastName?.baseName.text ?? ""] + cast.type.names
      if sides.contains(where: { $0.mentions(anyOf: ["delegate", "datasource"]) }) {
        names += cast.type.names
      }
    }
  }
}
