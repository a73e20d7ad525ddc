import CollectionKit
import Reports

/// `check`: takes scratch copies of the session through scrolls, resizes and updates, and audits
/// each step.
@MainActor
final class LayoutCheck {
  /// After one of these, every later step of a scenario would only repeat it.
  private static let lastingFaults: Set<DiagnosticCode> = [
    .staleCache, .ignoresResize, .changedWithoutInvalidation, .duplicateAttributes,
  ]
  private static let cacheFaults: Set<DiagnosticCode> = [.staleCache, .duplicateAttributes]
  /// How much larger the view is made.
  private static let growth: CGSize = CGSize(width: 120, height: 60)

  private let original: World
  private let journal: Journal
  private var findings: [Diagnostic] = []
  private var auditCount: Int = 0
  private var scrollWatch: ScrollWatch = ScrollWatch()

  init(original: World, journal: Journal) {
    self.original = original
    self.journal = journal
  }

  func run() -> Report {
    for scenario in [Scenario(commands: Scenario.scrolls), resizing]
      + original.subject.extraScenarios
    {
      if scenario.needsSoundCache, findings.contains(where: { Self.cacheFaults.contains($0.code) })
      {
        continue
      }
      play(scenario.commands, after: original.prelude(counts: scenario.counts) + scenario.settings)
    }
    if original.canBeAudited(after: journal) {
      play(Scenario.scrolls, after: journal.commands)
    }
    if let finding = scrollWatch.finding { add([finding]) }

    let verdict = findings.isEmpty ? "nothing found" : findings.count.counting("finding")
    let summary = "Checked \(original.layoutName) in \(auditCount) states: \(verdict)."
    return Report(diagnostics: findings, answer: .audit(summary: summary, script: nil))
  }

  private var resizing: Scenario {
    let size = original.view.bounds.size
    let larger = RelativeSize(
      Double(size.width + Self.growth.width), Double(size.height + Self.growth.height))
    return Scenario(commands: [
      .viewport(.resize(larger)), .viewport(.rotate), .viewport(.scrollToEnd),
    ])
  }

  private func play(_ commands: [Command], after prelude: [Command]) {
    let trial = Trial(services: original.services)
    if let failure = trial.run(all: prelude) { return add([failure]) }
    guard auditAllowsMore(trial) else { return }

    for command in commands {
      let before = ScrollWatch.Moment(of: trial.world)
      if let failure = trial.run(command) { return add([failure]) }
      if commands == Scenario.scrolls { scrollWatch.judgeScroll(in: trial, since: before) }
      guard auditAllowsMore(trial) else { return }
    }
  }

  /// Audits the trial, and returns whether it is worth going on with.
  private func auditAllowsMore(_ trial: Trial) -> Bool {
    auditCount += 1
    let found = trial.audit()
    add(found)
    return !found.contains { Self.lastingFaults.contains($0.code) }
  }

  /// Keeps the first finding of each kind.
  private func add(_ found: [Diagnostic]) {
    for finding in found where !findings.contains(where: { $0.code == finding.code }) {
      findings.append(finding)
      original.services.notify(.finding(finding))
    }
  }
}
