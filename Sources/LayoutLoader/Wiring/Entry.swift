import Reports

/// How an instance of the user's layout is made.
struct Entry {
  /// Swift that makes it, or nil if its initialiser needs arguments that only the user can give.
  let expression: String?
  let name: String
  /// The file that the expression must stand in, since what it names may be private.
  let file: Int
  /// The user's `makeLayout()`, which takes over the wiring of properties.
  let isSetupFunction: Bool
  let type: TypeDeclaration?
  let summary: String
  let factory: Factory?

  /// The user's names that the expression starts from.
  var roots: [String] { factory.map { [$0.owner.shortName, $0.member.name] } ?? [name] }

  init(in project: Project, className: String?) throws {
    var seen: Set<String> = []
    let classes: [TypeDeclaration] = project.declarations.filter {
      $0.keyword == "class" && project.isLayout($0.shortName) && seen.insert($0.name).inserted
    }
    let factories: [Factory] = Factory.all(in: project)
    let offered: [Factory] = factories.filter(\.isOffered)
    let setup: Factory? = offered.first { $0.spelling == "makeLayout()" }
    let candidates: [Factory] =
      if let className {
        classes.contains { [$0.name, $0.shortName].contains(className) }
          ? [] : factories.filter { [$0.owner.name, $0.member.name, $0.name].contains(className) }
      } else {
        offered.isEmpty && classes.isEmpty ? factories : offered
      }

    if let factory = setup ?? (candidates.count == 1 ? candidates[0] : nil) {
      type = classes.first { $0.shortName == factory.member.type?.bareType } ?? (classes.count == 1 ? classes[0] : nil)
      (expression, file, isSetupFunction) = (factory.expression, factory.owner.file, setup != nil)
      (name, summary) = (type?.shortName ?? factory.name, "the layout that \(factory.spelling) returns")
      self.factory = factory
      return
    }

    // A class that another one subclasses is taken to be its base, and not a rival.
    let leaves: [TypeDeclaration] = classes.filter { base in
      !classes.contains { $0.inherited.first?.prefix { $0 != "<" } == base.shortName[...] }
    }
    guard
      let chosen = className == nil
        ? (leaves.count == 1 ? leaves[0] : nil) : classes.first(where: { [$0.name, $0.shortName].contains(className) })
    else {
      let choices: [String] =
        classes.map(\.shortName) + (className == nil || candidates.isEmpty ? factories : candidates).map(\.name)
      if let className, candidates.isEmpty {
        throw Diagnostic.unknown(.layoutLoad, "these files have no layout", className, among: choices)
      }
      guard choices.isEmpty else {
        throw Diagnostic.error(
          .layoutLoad, "there are several layouts: \(choices.joined(separator: ", ")); add `class NAME` to choose one"
        )
      }
      throw Diagnostic(
        .error, .layoutLoad,
        "these files have no subclass of UICollectionViewLayout, and no function that returns one",
        why: ["Add a top-level `func makeLayout() -> UICollectionViewLayout`."])
    }
    factory = nil
    (type, file, isSetupFunction, name, summary) = (chosen, chosen.file, false, chosen.shortName, chosen.shortName)
    expression = chosen.isGeneric ? nil : Self.arguments(for: chosen, in: project).map { "\(chosen.name)(\($0))" }
  }

  /// The initialisers that a class can be made with, apart from the one that decodes.
  static func initialisers(of type: TypeDeclaration, in project: Project) -> [Member] {
    var found: [Member] = []
    for ancestor in project.lineage(of: type) {
      let own: [Member] = ([ancestor] + project.extensions(of: ancestor)).flatMap(\.members).filter {
        $0.keyword == "init"
      }
      found += own.filter {
        $0.parameters.first?.label != "coder" && !$0.isFailable && $0.effects.isEmpty && $0.modifiers["private"] == nil
      }
      if own.contains(where: { $0.modifiers["convenience"] == nil }) { return found }
    }
    let isCompositional: Bool = project.foreignBase(of: type) == "UICollectionViewCompositionalLayout"
    return found + (isCompositional ? [] : [Member(keyword: "init", name: "init", modifiers: [:], nameToken: 0)])
  }

  /// A delegate is the only argument that can be supplied without guessing.
  private static func arguments(for type: TypeDeclaration, in project: Project) -> String? {
    let needs: [[Member.Parameter]] = initialisers(of: type, in: project).map {
      $0.parameters.filter { !$0.hasDefault }
    }
    let usable: [Member.Parameter]? = needs.filter {
      $0.allSatisfy { project.isDelegateType($0.type.bareType) }
    }.min { $0.count < $1.count }
    return usable?.map { $0.passing("SimulatedApp.current") }.joined(separator: ", ")
  }
}
