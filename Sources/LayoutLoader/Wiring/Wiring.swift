import Reports

/// Makes `SimulatedApp` adopt a layout's own delegate protocols.
struct Wiring {
  /// Methods that `SimulatedApp` has already, by their name, parameter types and result.
  private static let builtIn: [String: String] = [
    "collectionView(_:layout:sizeForItemAt:) UICollectionView UICollectionViewLayout IndexPath CGSize":
      "the item's size",
    "collectionView(_:layout:insetForSectionAt:) UICollectionView UICollectionViewLayout Int UIEdgeInsets":
      "the section's sectionInset",
    "collectionView(_:layout:minimumLineSpacingForSectionAt:) UICollectionView UICollectionViewLayout Int CGFloat":
      "the section's minimumLineSpacing",
    "collectionView(_:layout:minimumInteritemSpacingForSectionAt:) UICollectionView UICollectionViewLayout Int CGFloat":
      "the section's minimumInteritemSpacing",
    "collectionView(_:layout:referenceSizeForHeaderInSection:) UICollectionView UICollectionViewLayout Int CGSize":
      "the section's headerReferenceSize",
    "collectionView(_:layout:referenceSizeForFooterInSection:) UICollectionView UICollectionViewLayout Int CGSize":
      "the section's footerReferenceSize",
    "collectionView(_:numberOfItemsInSection:) UICollectionView Int Int": "the number of items",
    "numberOfSections(in:) UICollectionView Int": "the number of sections",
    "size(at:) IndexPath CGSize": "the item's size",
    "text(at:) IndexPath String": "the item's text",
    "aspectRatio(at:) IndexPath CGFloat": "the item's height over its width",
  ]

  let protocols: [TypeDeclaration]
  /// One line for each requirement, saying what answers it.
  private(set) var report: [String] = []
  /// The requirements that must be answered and could not be.
  private(set) var unanswered: [String] = []
  private(set) var unimplemented: [String] = []
  /// An extension for each protocol.
  private(set) var extensions: [(file: Int, code: String)] = []

  /// A `template` is for people to fill in: it keeps their parameter names, and is not traced.
  init(protocols: [TypeDeclaration], in project: Project, isTemplate: Bool = false) {
    self.protocols = protocols
    var written: Set<String> = []
    for declaration in protocols {
      if declaration.isGeneric { unanswered.append("the associated types of \(declaration.name)") }
      let defaults: Set<String> = Set(project.extensions(of: declaration).flatMap(\.members).map(\.fullName))
      var methods: [String] = []
      for member in declaration.members where member.keyword != "init" {
        let identity: String =
          ([member.fullName] + member.parameters.map(\.type) + [
            (member.isOptional ? member.optionalizedType : member.type) ?? ""
          ]).joined(separator: " ")
        guard written.insert(identity).inserted else { continue }
        if let description = Self.builtIn[identity] {
          report.append("\(member.fullName) -> \(description)")
        } else if let body = body(
          of: member, hasDefault: defaults.contains(member.fullName), in: project, isTemplate: isTemplate)
        {
          let signature: String = member.signature(
            type: member.isOptional ? member.optionalizedType : nil, keepsNames: isTemplate)
          methods.append("  \(declaration.access)\(member.isStatic ? "static " : "")\(signature) {\n    \(body)\n  }")
        }
      }
      extensions.append(
        (
          declaration.file,
          (["extension SimulatedApp: \(declaration.name) {"] + methods + ["}"]).joined(separator: "\n")
        ))
    }
  }

  /// Nil leaves the requirement to its default.
  private mutating func body(of member: Member, hasDefault: Bool, in project: Project, isTemplate: Bool) -> String? {
    let guess: Guess? = member.isStatic ? nil : Guess.make(for: member, in: project, keepsNames: isTemplate)
    var (expression, description): (String?, String) = (guess?.expression, guess?.description ?? "")
    if member.isOptional, let value = guess?.sectionValue {
      (expression, description) = (value, description.prefix { $0 != "," } + ", or not implemented")
      unimplemented.append(member.fullName)
    } else if guess?.isInformed != true, member.isOptional || hasDefault {
      report.append("\(member.fullName) -> \(hasDefault ? "its own default" : "not implemented")")
      if member.isOptional { unimplemented.append(member.fullName) }
      return nil
    }
    guard let expression else {
      unanswered.append(member.fullName)
      return "fatalError(\"fill this in\")"
    }
    report.append("\(member.fullName) -> \(description)")
    if isTemplate { return member.isSettable ? "get { \(expression) } set {}" : expression }
    let traced: String = "answering(\(member.fullName.quoted)) { \(expression) }"
    return member.isSettable ? "get { \(traced) } set {}" : traced
  }
}
