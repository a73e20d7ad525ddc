import BatchUpdates
import CollectionKit
import Reports

/// A scratch session that remembers its commands, and can be audited after any of them.
@MainActor
final class Trial {
  let world: World
  private(set) var script: [Command] = []
  private var lastEffects: Effects = Effects()
  private var followsOffset: Bool = false

  init(services: Services) {
    world = World(replaying: Journal(), services: services)
    services.notify(.restart)
  }

  /// What is wrong after the last of these commands. Any that are refused as bad input are skipped.
  static func findings(after commands: [Command], services: Services) -> [Diagnostic] {
    let trial: Trial = Trial(services: services)
    return trial.run(all: commands).map { [$0] } ?? trial.audit()
  }

  /// Stops at the first failure, and returns it.
  func run(all commands: [Command]) -> Diagnostic? {
    for command in commands {
      if let failure = run(command) { return failure }
    }
    return nil
  }

  /// Returns the exception or error that the view raised, after which the trial is over.
  func run(_ command: Command) -> Diagnostic? {
    world.services.notify(.step(command))
    let effects: Effects = world.execute(command)
    guard !effects.wasRejected || effects.touchedView else { return nil }
    script.append(command)
    lastEffects = effects
    if case .layout = command { followsOffset = false }
    if effects.invalidations.contains(where: { $0.cause == "the view scrolled" }) { followsOffset = true }
    return effects.diagnostics.first(where: \.isFailure).map(withScript)
  }

  /// Whether the last command scrolled, and invalidated everything for it.
  var scrollRecomputedEverything: Bool {
    let isStandard: Bool = [
      UICollectionViewLayoutInvalidationContext.self, UICollectionViewFlowLayoutInvalidationContext.self,
    ]
    .contains { $0 == type(of: world.layout).invalidationContextClass }
    return isStandard
      && lastEffects.invalidations.contains {
        $0.cause == "the view scrolled" && ($0.context == "no flags" || $0.context.hasPrefix("flowLayoutAttributes"))
      }
  }

  func audit() -> [Diagnostic] {
    world.activate()
    guard world.view.counts.all == world.model.counts else { return [] }
    let shown: Appearance = Appearance(world)
    // Layouts that always invalidate say so before they have scrolled at all.
    let follows: Bool = followsOffset || world.view.inspector.invalidatesOnScroll
    let contradictions: [Diagnostic] = Invariants(world, followsOffset: follows).findings.map(withScript)
    // Both of these make a layout differ from a new one, and are the better explanation.
    if contradictions.contains(where: {
      [.duplicateAttributes, .mutatesSharedAttributes].contains($0.code)
    }) {
      return contradictions
    }
    let staleness: [Diagnostic] = staleness(of: shown)
    // Stale frames also overflow the content size and the like, which would only be noise.
    let independent: Set<DiagnosticCode> = [.missingItemAttributes, .invalidFrame]
    return staleness + contradictions.filter { staleness.isEmpty || independent.contains($0.code) }
  }

  private func staleness(of shown: Appearance) -> [Diagnostic] {
    guard let fresh = Appearance(freshTwinOf: world), let evidence = shown.difference(from: fresh) else { return [] }
    // If two new instances disagree, the layout is random, and there is nothing to compare with.
    guard Appearance(freshTwinOf: world)?.difference(from: fresh) == nil else { return [] }

    var findings: [Diagnostic] = []
    if lastEffects.count(of: .prepare) == 0, case .viewport(let move) = script.last {
      let isResize: Bool = if case .resize = move { true } else { move == .rotate }
      let fault: DiagnosticCode = isResize ? .ignoresResize : .changedWithoutInvalidation
      findings.append(
        withScript(
          Diagnostic.finding(fault, "\(isResize ? "a new size" : "a scroll") invalidates nothing, so \(evidence)")))
    }
    if run(.invalidate(.plain)) == nil, let remaining = Appearance(world).difference(from: fresh) {
      findings.append(withScript(Diagnostic.finding(.staleCache, "even after an invalidation, \(remaining)")))
    }
    return findings
  }

  private func withScript(_ finding: Diagnostic) -> Diagnostic {
    var finding: Diagnostic = finding
    finding.severity = finding.severity == .warning ? .warning : .error
    finding.script = script.flatMap(\.lines)
    return finding
  }
}

extension World {
  /// Commands that put this world's layout, with its settings, in front of other data.
  func prelude(counts: [Int]) -> [Command] {
    let viewSettings: [Command] = setup.viewCommands.filter { if case .set("ios", _, _) = $0 { false } else { true } }
    return screen.commands + [.data(.counts(counts)), .edit(.both, .size(nil, .random(low: 60, high: 160, seed: 7)))]
      + viewSettings + [.layout(setup.layout, keepsPlace: false)] + setup.layoutCommands + [.viewport(.scrollToStart)]
  }

  /// Whether the session as it stands is small enough to audit after every step.
  func isAuditable(_ journal: Journal) -> Bool { model.itemCount <= 2000 && journal.entries.count <= 2000 }
}
