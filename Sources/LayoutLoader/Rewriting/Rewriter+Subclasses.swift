import Reports

// What a subclass may do only with the Objective-C runtime behind it.
extension Rewriter {
  /// Only Objective-C can override in an extension. The member is renamed, and the class gets an override that calls it.
  mutating func rewriteOverridesInExtensions() {
    for declaration in project.declarations where declaration.keyword == "extension" {
      guard let owner = project.declaration("class", named: declaration.name) else { continue }
      for member in declaration.members {
        guard let keyword = member.modifiers["override"], member.isFunction || !member.isStored else { continue }
        let renamed: String = "cvshOverride_" + owner.shortName + "_" + member.name
        if declaration.file == file {
          edits.replace(keyword..<keyword + 1, with: "")
          edits.replace(member.nameToken..<member.nameToken + 1, with: renamed)
        }
        guard owner.file == file else { continue }
        let arguments: [String] = member.parameters.enumerated().map { $1.passing("p\($0)") }
        let body: String =
          member.isFunction
          ? "\(renamed)(\(arguments.joined(separator: ", ")))"
          : member.isSettable ? "get { \(renamed) } set { \(renamed) = newValue }" : renamed
        edits.add("public override \(member.isStatic ? "class " : "")\(member.signature()) { \(body) }", to: owner)
      }
    }
  }

  /// The view makes attributes, contexts and views through required initialisers that UIKit has no need of. A class
  /// that does not inherit them gets its own, which trap as the missing initialiser would on a device.
  mutating func addRequiredInitialisers() {
    for type in project.declarations where type.file == file {
      guard let (made, required) = project.foreignBase(of: type).flatMap(Self.initialisers(ofBase:)) else { continue }
      let own: [Member] = type.members.filter { $0.keyword == "init" }
      let designated: [[String]] = own.filter { $0.modifiers["convenience"] == nil }.map { $0.parameters.map(\.label) }
      guard !designated.isEmpty, !designated.contains(made) else { continue }
      let message: String =
        "Use of unimplemented initializer 'init(\(made.map { $0 + ":" }.joined()))' for class '\(type.name)'"
      for parameters in required where !own.contains(where: { parameters.hasPrefix($0.parameters.first?.label ?? "-") })
      {
        edits.add("public required convenience init(\(parameters)) { fatalError(\(message.quoted)) }", to: type)
      }
    }
  }

  /// The labels of the initialiser that UIKit calls, and the parameters of each that is required here.
  private static func initialisers(ofBase name: String) -> (made: [String], required: [String])? {
    switch name {
    case "UICollectionViewLayoutInvalidationContext", "UICollectionViewFlowLayoutInvalidationContext":
      ([], ["blank: Void"])
    case "UICollectionReusableView", "UICollectionViewCell": (["frame"], ["reuseIdentifier: String"])
    case "UICollectionViewLayoutAttributes":
      (
        [],
        [
          "blank: Void", "forCellWith path: IndexPath", "forSupplementaryViewOfKind kind: String, with path: IndexPath",
          "forDecorationViewOfKind kind: String, with path: IndexPath",
        ]
      )
    default: nil
    }
  }
}
