import BatchUpdates
import CollectionKit
import Reports

/// Offers the first corrected sequence that passes when it is run on a scratch copy of the session.
@MainActor
struct FixFinder {
  let command: Command
  let problem: Diagnosis
  /// As it was before the command.
  let journal: Journal
  let services: Services

  func offer(in diagnostic: inout Diagnostic) {
    let candidates: FixCandidates = FixCandidates(problem: problem)
    for candidate in candidates.all {
      guard let commands = whole(candidate), passes(commands) else { continue }
      // A warning leaves the command in force, so its fix begins by taking it back.
      diagnostic.fix = (diagnostic.isFailure ? [] : ["undo"]) + commands.flatMap(\.lines)
      diagnostic.advice = candidate.advice
      return
    }
    diagnostic.why.append(candidates.ambiguity)
  }

  /// The candidate in the place of the batch at fault, within whatever enclosed it.
  private func whole(_ candidate: FixCandidates.Candidate) -> [Command]? {
    switch (command, problem.record.runloopIndex) {
    case (.runloop(let steps), let index?):
      var commands: [Command] = steps.map(\.command)
      var (first, replacement): (Int, [Command]) = (index, candidate.commands)
      if candidate.takesInModelLines, case .batch(let inner, let animated) = replacement.first {
        while first > 0, case .edit(.model, _) = commands[first - 1] { first -= 1 }
        replacement[0] = .batch(BlockLine.numbering(commands[first..<index] + inner.map(\.command)), animated: animated)
      }
      commands.replaceSubrange(first...index, with: replacement)
      return [.runloop(BlockLine.numbering(commands))]
    case (.batch, nil), (.edit, nil): return candidate.commands
    default: return nil
    }
  }

  private func passes(_ commands: [Command]) -> Bool {
    let world: World = World(replaying: journal, services: services)
    let effects: Effects = world.execute(.sequence(commands))
    let isClean: Bool = effects.batches.allSatisfy { $0.verdict.failure == nil && $0.verdict.plan.hazards.isEmpty }
    return !effects.hasFailed && isClean && !effects.diagnostics.contains { $0.code == .reloadDropped }
      && world.view.counts.all == world.model.counts && Observation(world).mismatches.isEmpty
  }
}
