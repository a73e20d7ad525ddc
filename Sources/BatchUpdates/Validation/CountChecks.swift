/// The checks that the data source's new counts follow from the old ones and the updates.
struct CountChecks {
  /// The origins of the updates that add items to one section, or that take items from it.
  private struct Changes {
    var insertsOrDeletes: [Int] = []
    var moves: [Int] = []

    var count: Int { insertsOrDeletes.count + moves.count }
    var origins: [Int] { insertsOrDeletes + moves }
  }

  private let batch: Batch
  private let plan: BatchPlan
  private let sectionInserts: [BatchPlan.Step]
  private let sectionDeletes: [BatchPlan.Step]

  init(batch: Batch, plan: BatchPlan) {
    self.batch = batch
    self.plan = plan
    sectionInserts = plan.inserts.ofSections
    sectionDeletes = plan.deletes.ofSections
  }

  private var before: [Int] { batch.countsBefore }
  private var after: [Int] { batch.countsAfter }

  func firstFailure() -> UpdateFailure? {
    guard var failure = sectionCountFailure() ?? itemCountFailure() else { return nil }
    if batch.version.hasModernValidation, dataSourceReportsTooLittle {
      failure.summary = BatchSummary(batch: batch, plan: plan).text
    }
    return failure
  }

  // MARK: Totals

  private var dataSourceReportsTooLittle: Bool {
    after.count < impliedSectionCount || after.reduce(0, +) < impliedItemCount
  }

  private var impliedSectionCount: Int {
    before.count + sectionInserts.count - sectionDeletes.count
  }

  private var impliedItemCount: Int {
    let deletedSections = sectionDeletes.wholeSections
    let insertedSections = sectionInserts.wholeSections

    var total = before.reduce(0, +)
    for section in deletedSections { total -= before[section] }
    for section in insertedSections { total += after[section] }
    total += plan.inserts.count - sectionInserts.count
    total -= plan.deletes.count - sectionDeletes.count

    // A moved item is neither lost with a deleted section nor new with an inserted one.
    for move in plan.moves where !move.source.isSection {
      if deletedSections.contains(move.source.section) { total += 1 }
      if insertedSections.contains(move.destination.section) { total -= 1 }
    }
    return total
  }

  // MARK: The number of sections

  private func sectionCountFailure() -> UpdateFailure? {
    if after.count == impliedSectionCount { return nil }

    let numbers = [after.count, before.count, sectionInserts.count, sectionDeletes.count]
    let origins = (sectionInserts + sectionDeletes).map(\.origin)
    return UpdateFailure(.sectionCount, numbers, at: origins)
  }

  // MARK: The number of items in each section

  private func itemCountFailure() -> UpdateFailure? {
    let moves = movesBetweenSections
    let gains = changesBySection(plan.inserts, moves, countedAt: { $0.destination })
    let losses = changesBySection(plan.deletes, moves, countedAt: { $0.source })
    let backwards = plan.map.inverse

    for new in after.indices {
      // An inserted or reloaded section has no old index, and may hold any count.
      guard let old = backwards.destination(ofSection: new), old < before.count else { continue }
      let gained = gains[new] ?? Changes()
      let lost = losses[old] ?? Changes()
      if after[new] == before[old] + gained.count - lost.count { continue }

      let numbers = [
        new, after[new], before[old],
        gained.insertsOrDeletes.count, lost.insertsOrDeletes.count,
        gained.moves.count, lost.moves.count,
      ]
      return UpdateFailure(.itemCount, numbers, at: gained.origins + lost.origins)
    }
    return nil
  }

  /// The item moves whose source section does not become their destination section.
  private var movesBetweenSections: [BatchPlan.Pair] {
    plan.moves.filter { move in
      if move.source.isSection { return false }
      return plan.map.destination(ofSection: move.source.section) != move.destination.section
    }
  }

  /// `end` picks the end of a move whose section it counts for.
  private func changesBySection(
    _ steps: [BatchPlan.Step], _ moves: [BatchPlan.Pair],
    countedAt end: (BatchPlan.Pair) -> ItemPath
  ) -> [Int: Changes] {
    var changes: [Int: Changes] = [:]
    for step in steps where !step.path.isSection {
      changes[step.path.section, default: Changes()].insertsOrDeletes.append(step.origin)
    }
    for move in moves {
      changes[end(move).section, default: Changes()].moves.append(move.origin)
    }
    return changes
  }
}
