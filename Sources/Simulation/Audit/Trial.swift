import CollectionKit
import Reports

/// A scratch session that remembers its commands, and can be audited after any of them.
@MainActor
final class Trial {
  /// Each of these makes a layout differ from a new instance, and is the better explanation.
  private static let causesOfStaleness: Set<DiagnosticCode> = [
    .duplicateAttributes, .mutatesSharedAttributes,
  ]
  /// Stale frames break most invariants, which would only be noise. These two are faults of their
  /// own.
  private static let independentOfStaleness: Set<DiagnosticCode> = [
    .missingItemAttributes, .invalidFrame,
  ]

  let world: World
  private(set) var script: [Command] = []
  private(set) var lastExecution: Execution?
  private var hasInvalidatedForScroll: Bool = false

  init(services: Services) {
    world = World(services: services)
    services.notify(.restart)
  }

  /// What is wrong after the last of these commands. Any that are refused as bad input are skipped.
  static func findings(after commands: [Command], services: Services) -> [Diagnostic] {
    let trial = Trial(services: services)
    if let failure = trial.run(all: commands) { return [failure] }
    return trial.audit()
  }

  // MARK: Running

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
    let execution = world.execute(command)
    guard execution.reachedView else { return nil }

    script.append(command)
    lastExecution = execution
    if case .layout = command { hasInvalidatedForScroll = false }
    if execution.effects.wasInvalidated(by: .scroll) { hasInvalidatedForScroll = true }
    return execution.diagnostics.first(where: \.isFailure).map { withScript($0) }
  }

  // MARK: Auditing

  func audit() -> [Diagnostic] {
    world.asCurrent {
      guard world.subject.countsAgree() else { return [] }
      let shown = Appearance(world)
      let contradictions = Invariants(view: world.view, followsOffset: followsOffset()).findings()
        .map {
          withScript($0)
        }
      if contradictions.contains(where: { Self.causesOfStaleness.contains($0.code) }) {
        return contradictions
      }

      let staleness = staleness(of: shown)
      guard !staleness.isEmpty else { return contradictions }
      return staleness + contradictions.filter { Self.independentOfStaleness.contains($0.code) }
    }
  }

  /// A layout that always invalidates says so before it has scrolled at all.
  private func followsOffset() -> Bool {
    let parts: ViewParts = world.view.parts
    return hasInvalidatedForScroll
      || parts.inspector.wouldInvalidate(scrollingAlong: parts.viewport.axis)
  }

  private func staleness(of shown: Appearance) -> [Diagnostic] {
    guard let fresh = freshAppearance(), let difference = shown.difference(from: fresh) else {
      return []
    }
    // If two new instances disagree, the layout is random, and there is nothing to compare with.
    guard freshAppearance()?.difference(from: fresh) == nil else { return [] }

    var findings: [Diagnostic] = []
    if let finding = missedInvalidation(causing: difference) {
      findings.append(withScript(finding))
    }
    if run(.invalidate(.plain)) == nil, let remaining = Appearance(world).difference(from: fresh) {
      findings.append(withScript(.finding(.staleCache, "even after an invalidation, \(remaining)")))
    }
    return findings
  }

  private func freshAppearance() -> Appearance? {
    world.makeFreshTwin().map { Appearance($0) }
  }

  /// Nil unless the last command changed the bounds and the layout let that pass.
  private func missedInvalidation(causing difference: String) -> Diagnostic? {
    guard let lastExecution, !lastExecution.called(.prepare),
      case .viewport(let move) = lastExecution.command
    else {
      return nil
    }
    switch move {
    case .resize, .rotate:
      return .finding(.ignoresResize, "a new size invalidates nothing, so \(difference)")
    case .scrollBy, .scrollTo, .scrollToStart, .scrollToEnd, .scrollToItem, .scrollSection, .flick,
      .page, .turnPage,
      .pull, .device:
      return .finding(.changedWithoutInvalidation, "a scroll invalidates nothing, so \(difference)")
    }
  }

  /// An exception in a scratch session is only an error in the real one.
  private func withScript(_ diagnostic: Diagnostic) -> Diagnostic {
    var finding = diagnostic
    if finding.severity == .exception { finding.severity = .error }
    finding.script = script.flatMap(\.lines)
    return finding
  }
}
