extension Project {
  /// For each initialiser that a layout class can be made with, the parameters with no default.
  func requiredArguments(of layoutClass: Scope) -> [[Parameter]] {
    var found = [[Parameter]]()
    for ancestor in lineage(of: layoutClass) {
      let scopes = [ancestor] + extensions(ofTypeNamed: ancestor.name)
      let members = scopes.flatMap(\.members)
      found += members.filter(\.isPlainInitializer).map(\.parameters.required)

      // A class with a designated initialiser inherits no others.
      if members.contains(where: \.isDesignatedInitializer) { return found }
    }

    let inheritsEmptyInit = foreignBase(of: layoutClass) != "UICollectionViewCompositionalLayout"
    return inheritsEmptyInit ? found + [[]] : found
  }
}

extension Member {
  /// An initialiser that other code can call, that always succeeds, and that does not decode.
  fileprivate var isPlainInitializer: Bool {
    kind == .initializer(isFailable: false)
      && signature.effects == nil
      && parameters.first?.label != "coder"
      && !isPrivate
  }
}
