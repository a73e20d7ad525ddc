/// A function or a property that gives a layout without being told anything.
struct Factory {
  let owner: Scope
  let member: Member

  static func all(in project: Project) -> [Factory] {
    let owners = project.scopes.filter { $0.kind != .protocol && !$0.isGeneric }
    return owners.flatMap { owner in
      let members = owner.members.filter { givesLayout($0, in: project) }
      return members.map { Factory(owner: owner, member: $0) }
    }
  }

  private static func givesLayout(_ member: Member, in project: Project) -> Bool {
    guard let type = member.type, !type.isOptional, !member.isOverride else { return false }

    let hasValue = !member.isStored || member.hasInitialValue
    let needsNothing = member.parameters.required.isEmpty && member.signature.effects == nil
    return hasValue && needsNothing && project.isLayout(type.name)
  }

  /// `Feed.createLayout`.
  var name: String { isTopLevel ? member.name : "\(owner.name).\(member.name)" }

  /// `Feed.createLayout()`.
  var spelling: String { name + parentheses }

  /// A function that any code can call. The other kinds are more often a detail of some screen.
  var isOffered: Bool {
    member.kind == .function && (isTopLevel || (member.isStatic && !member.isPrivate))
  }

  /// The top-level `makeLayout()` of a setup file.
  var isSetupFunction: Bool { spelling == "makeLayout()" }

  /// Swift that gives the layout, for the factory's own file.
  var expression: String { needsAccessor ? owner.name + ".cvshLayout()" : spelling }

  /// How the user's own setup file would call it.
  var template: String { needsInstance ? "\(owner.name)(<#arguments#>).\(use)" : spelling }

  /// The extension that `expression` calls, which can reach a private member. Nil if it needs none.
  func accessor(in project: Project) -> String? {
    guard needsAccessor else { return nil }

    let steps = needsInstance ? stepsThroughInstance(in: project) : ["return \(use)"]
    return """
      private var cvshOwners: [Any] = []
      extension \(owner.name) {
        @MainActor fileprivate static func cvshLayout() -> UICollectionViewLayout {
          \(steps.joined(separator: "; "))
        }
      }
      """
  }

  private var isTopLevel: Bool { owner.kind == .file }
  private var needsInstance: Bool { !isTopLevel && !member.isStatic }
  private var needsAccessor: Bool { !isTopLevel && !isOffered }
  private var parentheses: String { member.kind == .function ? "()" : "" }
  private var use: String { member.name + parentheses }

  /// A section provider often holds its owner weakly, so `cvshOwners` keeps the owner alive.
  private func stepsThroughInstance(in project: Project) -> [String] {
    let connections = outlets(in: project).map { "owner.\($0.name) = \(App.instance).servedView" }
    return ["var owner = \(owner.name)()", "cvshOwners.append(owner)"]
      + connections
      + ["return owner.\(use)"]
  }

  /// The owner's collection view properties that the factory's file can set.
  private func outlets(in project: Project) -> [Member] {
    guard let original = project.original(of: owner) else { return [] }

    return original.members.filter { member in
      let isOutlet = member.isInstanceVariable && member.type?.wrapped?.text == "UICollectionView"
      return isOutlet && (original.file == owner.file || !member.isPrivate)
    }
  }
}
