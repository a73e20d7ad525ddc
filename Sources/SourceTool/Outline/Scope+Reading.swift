import SwiftSyntax

extension Scope {
  /// The top level of a file, and through `nested` all of its types.
  init(_ tree: SourceFileSyntax, file: Int) {
    self.init(kind: .file, name: "", file: file, declaration: nil, body: Syntax(tree.statements))
  }

  /// Nil unless the item declares or extends a type.
  private init?(_ item: Syntax, inside outerName: String, file: Int) {
    guard let kind = Kind(item.kind), let declaration = item.asProtocol(DeclGroupSyntax.self) else {
      return nil
    }

    let declaredName = item.asProtocol(NamedDeclSyntax.self)?.name.text
    let extendedName = item.as(ExtensionDeclSyntax.self)?.extendedType.oneLine
    let ownName = declaredName ?? extendedName ?? ""
    self.init(
      kind: kind,
      name: outerName.isEmpty ? ownName : outerName + "." + ownName,
      file: file,
      declaration: declaration,
      body: Syntax(declaration.memberBlock.members))
  }

  private init(
    kind: Kind,
    name: String,
    file: Int,
    declaration: (any DeclGroupSyntax)?,
    body: Syntax
  ) {
    let items = ItemCollector.items(in: body)
    let inherited = declaration?.inheritanceClause?.inheritedTypes.map { WrittenType($0.type) }
    self.init(
      kind: kind,
      name: name,
      shortName: String(name.split(separator: ".").last ?? ""),
      file: file,
      declaration: declaration,
      inherited: inherited ?? [],
      items: items,
      members: items.flatMap(Member.all(in:)),
      aliases: items.compactMap { Alias($0) },
      nested: items.compactMap { Scope($0, inside: name, file: file) })
  }
}

extension Scope.Kind {
  fileprivate init?(_ syntax: SyntaxKind) {
    switch syntax {
    case .classDecl: self = .class
    case .structDecl: self = .struct
    case .enumDecl: self = .enum
    case .actorDecl: self = .actor
    case .protocolDecl: self = .protocol
    case .extensionDecl: self = .extension
    default: return nil
    }
  }
}

extension Scope.Alias {
  fileprivate init?(_ item: Syntax) {
    guard let alias = item.as(TypeAliasDeclSyntax.self) else { return nil }
    self.init(
      name: alias.name.text,
      target: WrittenType(alias.initializer.value),
      declaration: alias)
  }
}

/// Lists the items of one body. It looks into an `#if`, since a malformed one is still in the tree.
private final class ItemCollector: SyntaxVisitor {
  private var items: [Syntax] = []

  static func items(in body: Syntax) -> [Syntax] {
    let collector = ItemCollector(viewMode: .sourceAccurate)
    collector.walk(body)
    return collector.items
  }

  override func visit(_ node: CodeBlockItemSyntax) -> SyntaxVisitorContinueKind {
    collect(Syntax(node.item))
  }

  override func visit(_ node: MemberBlockItemSyntax) -> SyntaxVisitorContinueKind {
    collect(Syntax(node.decl))
  }

  private func collect(_ item: Syntax) -> SyntaxVisitorContinueKind {
    if item.is(IfConfigDeclSyntax.self) { return .visitChildren }
    items.append(item)
    return .skipChildren
  }
}
