import Reports

/// The source that is compiled for a load: the user's files rewritten, with generated code at their ends.
struct LoadPlan {
  /// The name under which the compiler reports generated code.
  static let generatedFile: String = "cvsh-generated.swift"
  static let entrySymbol: String = "cvsh_make_layout"

  let project: Project
  let entry: Entry
  private let wiring: Wiring
  /// The layout's properties that hold one of the protocols, with the class that declares each.
  private let properties: [(owner: TypeDeclaration, member: Member)]
  private let closures: [ClosureProperty]
  private let className: String?
  /// What was pruned from the files.
  private var losses: [String] = []

  init(files: [SourceFile], className: String?) throws {
    let project: Project = Project(files)
    let entry: Entry = try Entry(in: project, className: className)
    let lineage: [TypeDeclaration] = entry.isSetupFunction ? [] : entry.type.map(project.lineage(of:)) ?? []
    let passed: [String] =
      entry.isSetupFunction
      ? []
      : entry.type.map {
        Entry.initialisers(of: $0, in: project).flatMap(\.parameters).filter { !$0.hasDefault }.map(\.type.bareType)
      } ?? []
    properties = lineage.flatMap { owner in
      owner.members.filter { member in
        let isDelegate: Bool =
          member.modifiers["weak"] != nil
          || ["delegate", "source", "provider"].contains(where: member.name.lowercased().contains)
        return member.isInstanceVariable && isDelegate
          && project.isDelegateType(member.type?.bareType ?? "")
      }.map { (owner, $0) }
    }
    closures = lineage.flatMap { owner in owner.members.compactMap { ClosureProperty($0, of: owner, in: project) } }
    let adopted: [String] = project.declarations.filter { $0.keyword == "extension" && $0.name == "SimulatedApp" }
      .flatMap(\.inherited)
    let wanted: [TypeDeclaration] = project.protocols(
      reachedFrom: properties.compactMap { $0.member.type?.bareType } + passed + project.castTargets
    )
    .filter { !adopted.contains($0.shortName) }
    let full: Wiring = Wiring(protocols: wanted, in: project)
    // With a setup function the user is in charge, so what cannot be guessed is left to them.
    wiring = entry.isSetupFunction && !full.unanswered.isEmpty ? Wiring(protocols: [], in: project) : full
    (self.project, self.entry, self.className) = (project, entry, className)

    if entry.expression == nil { throw needsSetup("\(entry.name) cannot be made without arguments") }
    if !wiring.unanswered.isEmpty {
      throw needsSetup("nothing can be guessed for \(wiring.unanswered.joined(separator: ", "))")
    }
  }

  /// The same load with only what the layout uses, or nil if it uses everything.
  var pruned: LoadPlan? {
    let pruner: Pruner = Pruner(project, keeping: entry.roots)
    guard case let files = pruner.files, files.map(\.text) != project.files.map(\.text) else { return nil }
    var plan: LoadPlan? = try? LoadPlan(files: files, className: className)
    let losses: [String] = pruner.losses
    plan?.losses = losses.isEmpty ? ["some top-level code"] : losses
    return plan
  }

  /// What was loaded, what was wired and what was left out.
  var notes: [String] {
    let listed: String =
      losses.prefix(6).joined(separator: ", ") + (losses.count > 6 ? " and \(losses.count - 6) more" : "")
    return delegateNotes + (closures.isEmpty ? [] : ["Set its closures:"] + closures.map { "  " + $0.report })
      + (losses.isEmpty
        ? [] : ["The files do not compile whole here, so what the layout does not use was left out: \(listed)."])
  }

  private var delegateNotes: [String] {
    let routes: [String] =
      properties.map { "its \($0.member.name) property" }
      + (wiring.protocols.contains { project.castTargets.contains($0.shortName) } ? ["the view's delegate"] : [])
    guard !wiring.protocols.isEmpty else { return ["Loaded \(entry.summary)."] }
    let route: String = routes.isEmpty ? "its initialiser" : routes.joined(separator: " and ")
    return [
      "Loaded \(entry.summary), and wired \(wiring.protocols.map(\.name).joined(separator: ", ")) through \(route):"
    ] + wiring.report.map { "  " + $0 }
  }

  /// Each file's text, ready for the compiler.
  func sources(withSettings: Bool) -> [String] {
    var generated: [Int: [String]] = Dictionary(grouping: wiring.extensions, by: \.file).mapValues { $0.map(\.code) }
    var steps: [String] = [
      "SimulatedApp.current.unimplementedMethods = [\(wiring.unimplemented.map(\.quoted).joined(separator: ", "))]"
    ]
    let classes: [TypeDeclaration] = project.declarations.filter {
      $0.keyword == "class" && !$0.isGeneric && project.isLayout($0.shortName)
    }
    for (index, type) in classes.enumerated() {
      let settings: [String] = type.members.filter {
        withSettings && $0.isInstanceVariable && $0.modifiers["override"] == nil
          && $0.modifiers["lazy"] == nil && $0.modifiers["weak"] == nil && $0.modifiers["@available"] == nil
          && $0.type?.hasSuffix("!") != true
      }.map {
        "LayoutSetting.ifSettable(\($0.name.filter { $0 != "`" }.quoted), get: { self.\($0.name) }, set: { self.\($0.name) = $0 })"
      }
      let assignments: [String] =
        properties.filter { $0.owner.name == type.name }.map {
          "\($0.member.name) = SimulatedApp.current"
        } + closures.filter { $0.owner.name == type.name }.map(\.assignment)
      // In the class's own file, where its private properties can be reached.
      generated[type.file, default: []].append(
        """
        extension \(type.name) {
          fileprivate func cvshConnect\(index)() -> [LayoutSetting?] {
            \(assignments.joined(separator: "; "))
            return [\(settings.joined(separator: ", "))]
          }
        }
        @MainActor func cvshConnect\(index)(_ layout: UICollectionViewLayout) -> [LayoutSetting?] {
          (layout as? \(type.name))?.cvshConnect\(index)() ?? []
        }
        """)
      steps.append("settings += cvshConnect\(index)(layout)")
    }
    for closure in closures { generated[closure.owner.file, default: []].append(closure.support) }
    generated[entry.file, default: []] += [entry.factory?.support(in: project) ?? "", entryPoint(steps: steps)]
    return project.files.indices.map { file in
      """
      #sourceLocation(file: \(project.files[file].path.quoted), line: 1)
      \(Rewriter.rewrite(file: file, of: project))
      #sourceLocation(file: "\(Self.generatedFile)", line: 1)
      \((generated[file] ?? []).joined(separator: "\n"))

      """
    }
  }

  private func entryPoint(steps: [String]) -> String {
    """
    #if !canImport(CoreGraphics)
    // As on Apple's systems, a shared edge is no intersection, and NaN is no trap.
    extension CGRect { func intersects(_ other: CGRect) -> Bool { overlaps(other) } }
    #endif
    @_cdecl("\(Self.entrySymbol)") public func cvshMakeLayout() -> UnsafeMutableRawPointer {
      let loaded: LoadedLayout = MainActor.assumeIsolated {
        let layout: UICollectionViewLayout = \(entry.expression ?? "")
        var settings: [LayoutSetting?] = []
        \(steps.joined(separator: "\n    "))
        return LoadedLayout(layout, settings: settings)
      }
      return Unmanaged.passRetained(loaded).toOpaque()
    }
    """
  }

  /// An error that carries a setup file for the user to fill in.
  func needsSetup(_ reason: String) -> Diagnostic {
    let parameters: [Member.Parameter] =
      entry.type.flatMap { Entry.initialisers(of: $0, in: project).first }?.parameters.filter { !$0.hasDefault } ?? []
    let arguments: [String] = parameters.map { parameter in
      let isDelegate: Bool = project.declaration("protocol", named: parameter.type.bareType) != nil
      return parameter.passing(isDelegate ? "SimulatedApp.current" : "<#\(parameter.type)#>")
    }
    let function: [String] =
      [
        "func makeLayout() -> UICollectionViewLayout {",
        "  let layout = \(entry.factory?.template ?? entry.expression ?? "\(entry.type?.name ?? entry.name)(\(arguments.joined(separator: ", ")))")",
      ]
      + properties.filter { $0.member.modifiers["private"] == nil }.map {
        "  layout.\($0.member.name) = SimulatedApp.current"
      } + ["  return layout", "}"]
    let parts: [String] =
      ["import UIKit"] + Wiring(protocols: wiring.protocols, in: project, isTemplate: true).extensions.map(\.code) + [
        function.joined(separator: "\n")
      ]
    let advice: String =
      "Fill in this setup file, and load it together with the others. SimulatedApp has id(at:), size(at:) and text(at:) for the simulated items."
    return Diagnostic(.error, .layoutLoad, reason, why: [advice, "\n" + parts.joined(separator: "\n\n")])
  }
}
