import BatchUpdates
import CollectionKit
import Reports

/// Turns what a change did into a report.
@MainActor
struct Reporter {
  /// Up to this many items, a batch's map lists them all.
  private static let completeMapLimit: Int = 2000

  let world: World
  let request: Request
  let effects: Effects

  func report(since before: CellCensus) -> Report {
    var report: Report = Report(diagnostics: effects.diagnostics, notes: effects.notes, answer: effects.answer)
    report.calls = effects.calls
    guard !effects.hasFailed else {
      report.wasRefused = effects.touchedView
      return report
    }
    if case .edit(.model, _) = request.command { report.notes.append("The view has not been told.") }
    let observation: Observation = Observation(world)
    report.status = observation.status
    report.cells = CellCensus(world).changes(since: before)
    let passed: [BatchRecord] = effects.batches.filter { $0.verdict.failure == nil }
    if request.isDetailed || passed.contains(where: \.isBlock) {
      report.updates = passed.map { summary(of: $0, onScreen: before.paths) }
    }
    if request.wantsScene || !report.updates.isEmpty {
      report.motions = effects.motions.map { motion in
        let identity: Int? =
          motion.destination.flatMap(observation.identityOfCell) ?? motion.source.flatMap(before.identity)
        let elements: [Element?] = [motion.initial, motion.final].map {
          $0.map { observation.element($0, identity: identity) }
        }
        return MotionRecord(
          source: motion.source, destination: motion.destination, initial: elements[0], final: elements[1])
      }
    }
    return report
  }

  private func summary(of record: BatchRecord, onScreen: [ItemPath]) -> UpdateSummary {
    let (batch, plan): (Batch, BatchPlan) = (record.verdict.batch, record.verdict.plan)
    let isComplete: Bool = batch.countsBefore.reduce(0, +) <= Self.completeMapLimit
    let sources: [ItemPath] =
      isComplete
      ? batch.countsBefore.enumerated().flatMap { section, count in (0..<count).map { ItemPath(section, $0) } }
      : Set(onScreen.filter { $0.exists(in: batch.countsBefore) }).union(
        batch.updates.prefix(Self.completeMapLimit).compactMap(\.source)
      ).sorted()
    let reloads: [ItemPath: ItemPath] = Dictionary(plan.reloads.map { ($0.source, $0.destination) }) { first, _ in first
    }

    var runs: [UpdateSummary.Run] = []
    func add(_ from: ItemPath?, _ to: ItemPath?, _ id: String?) {
      func continues(_ start: ItemPath?, _ path: ItemPath?, _ count: Int) -> Bool {
        start?.isSection != true && start.map { ItemPath($0.section, $0.item + count) } == path
      }
      if let last = runs.last, continues(last.from, from, last.count), continues(last.to, to, last.count) {
        runs[runs.count - 1].count += 1
        if last.count < 6, let id { runs[runs.count - 1].ids.append(id) }
      } else {
        runs.append(UpdateSummary.Run(from: from, to: to, count: 1, ids: id.map { [$0] } ?? []))
      }
    }
    for path in sources where !path.isSection {
      add(path, reloads[path] ?? plan.map.destination(of: path), record.before.id(at: path))
    }
    for step in plan.inserts.prefix(Self.completeMapLimit) where !step.isFromReload || step.path.isSection {
      add(nil, step.path, record.after.id(at: step.path))
    }
    return UpdateSummary(runs: runs, isComplete: isComplete, items: record.listedItems, itemCount: record.itemCount)
  }
}
