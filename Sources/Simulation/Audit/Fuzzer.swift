import CollectionKit
import Reports

/// `fuzz`: seeded valid commands, each followed by an audit, with a failure shrunk to the fewest
/// that show it.
@MainActor
struct Fuzzer {
  /// With fewer items than this, the session's data gives way to a sample.
  private static let fewestItems: Int = 4
  private static let sampleItemCount: Int = 24
  private static let shrinkAttempts: Int = 2000

  let original: World
  let journal: Journal

  func run(steps: Int, seed: Int) -> Report {
    let trial = Trial(services: original.services)
    var generator = SeededGenerator(seed: seed)
    var finding = trial.run(all: prelude)
    var stepsDone = 0
    while finding == nil, stepsDone < steps {
      stepsDone += 1
      let command = trial.world.asCurrent { trial.world.subject.randomCommand(using: &generator) }
      finding = trial.run(command) ?? trial.audit().first
    }

    let name = original.layoutName
    guard let finding else {
      let summary = "Fuzzed \(name) for \(steps.counting("step")) with seed \(seed): nothing found."
      return Report(answer: .audit(summary: summary, script: nil))
    }
    return report(
      shrinking: trial.script, finding,
      opening: "Fuzzing \(name) with seed \(seed) failed at step \(stepsDone).")
  }

  private var prelude: [Command] {
    let hasEnoughItems = original.subject.items.totalItemCount >= Self.fewestItems
    if hasEnoughItems, original.canBeAudited(after: journal) {
      return journal.commands + [.reloadData]
    }
    return original.prelude(counts: [Self.sampleItemCount])
  }

  private func report(shrinking script: [Command], _ first: Diagnostic, opening: String) -> Report {
    var finding = first
    let shortest = script.shrunk(attempts: Self.shrinkAttempts) { candidate in
      let findings = Trial.findings(after: candidate, services: original.services)
      guard let same = findings.first(where: { $0.code == first.code }) else { return false }
      finding = same
      return true
    }

    // The answer carries the script, so the finding need not.
    finding.script = nil
    let summary = "\(opening) Shrunk to \(shortest.count.counting("command")), and a check:"
    let lines = shortest.flatMap(\.lines) + ["check"]
    return Report(diagnostics: [finding], answer: .audit(summary: summary, script: lines))
  }
}
