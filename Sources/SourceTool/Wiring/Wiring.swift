/// The ways in which a layout gets its answers from `SimulatedApp`.
struct Wiring {
  /// A property of the layout that is set to the app.
  struct DelegateProperty {
    /// The class that declares it: the layout's own, or a superclass.
    let owner: Scope
    let member: Member

    var assignment: String { "\(member.name) = \(App.instance)" }
  }

  let properties: [DelegateProperty]
  let closures: [ClosureProperty]
  let conformances: [Conformance]
  /// The layout casts the view's delegate to one of the adopted protocols.
  let usesViewsDelegate: Bool

  init(for entry: Entry, in project: Project) {
    // A setup function hands the layout its delegate itself.
    let layoutClass = entry.isSetupFunction ? nil : entry.layoutClass
    let lineage = layoutClass.map(project.lineage(of:)) ?? []
    properties = lineage.flatMap { owner in
      owner.members.filter(project.holdsDelegate).map { DelegateProperty(owner: owner, member: $0) }
    }
    closures = lineage.flatMap { owner in
      owner.members.compactMap { ClosureProperty($0, of: owner, in: project) }
    }

    let held = properties.compactMap { $0.member.type?.name }
    let passed = layoutClass.map(project.requiredArguments(of:))?.joined().map(\.type.name) ?? []
    let cast = DelegateCasts.targets(in: project)
    let protocols = project.protocolsToAdopt(reachedFrom: held + passed + cast)
    let wanted = Conformance.all(to: protocols, for: .compiler, in: project)

    // With a setup function the user is in charge, so what cannot be guessed is left to them.
    let isLeftToUser = entry.isSetupFunction && wanted.contains { !$0.unanswered.isEmpty }
    conformances = isLeftToUser ? [] : wanted
    usesViewsDelegate = conformances.contains { cast.contains($0.adopted.shortName) }
  }

  /// The statements that connect the properties which this class declares.
  func assignments(in layoutClass: Scope) -> [String] {
    properties.filter { $0.owner.name == layoutClass.name }.map(\.assignment)
      + closures.filter { $0.owner.name == layoutClass.name }.map(\.assignment)
  }
}

extension Project {
  private static let uiKitDelegates: Set<String> = [
    "UICollectionViewDelegateFlowLayout", "UICollectionViewDelegate", "UICollectionViewDataSource",
  ]

  /// Whether `SimulatedApp` is, or can be made, a value of that type.
  func isDelegateType(_ type: WrittenType) -> Bool {
    isProtocol(type.name) || Self.uiKitDelegates.contains(type.name)
  }

  fileprivate func holdsDelegate(_ member: Member) -> Bool {
    guard member.isInstanceVariable, let type = member.type, isDelegateType(type) else {
      return false
    }
    let isNamedAsOne = member.name.mentions(anyOf: ["delegate", "source", "provider"])
    return isNamedAsOne || member.modifiers.has(.weak)
  }

  /// Leaves out the protocols that the user's own setup file makes the app adopt.
  fileprivate func protocolsToAdopt(reachedFrom names: [String]) -> [Scope] {
    let adopted = extensions(ofTypeNamed: App.typeName).flatMap(\.inherited).flatMap(\.names)
    return protocols(reachedFrom: names).filter { !adopted.contains($0.shortName) }
  }
}
