extension Snapshot {
  /// One batch, with the data as it stands after it.
  package struct Stage {
    package let updates: [Update]
    package let result: Snapshot
  }

  /// The batches that turn this snapshot into `new` with no harm done.
  ///
  /// That is one batch if it has no hazard. Otherwise it is up to three: deletes, then section
  /// inserts and moves, then item inserts and moves.
  package func stages(to new: Snapshot) -> [Stage] {
    let direct = updates(to: new)
    if direct.isEmpty { return [] }

    let plan = BatchPlan(Batch(direct, before: counts, after: new.counts))
    if plan.hazards.isEmpty { return [Stage(updates: direct, result: new)] }

    let afterDeletes = keepingWhatIsIn(new)
    let afterSectionChanges = afterDeletes.withTheSections(of: new)
    let stages = [
      stage(to: afterDeletes),
      afterDeletes.stage(to: afterSectionChanges),
      afterSectionChanges.stage(to: new),
    ]
    return stages.filter { !$0.updates.isEmpty }
  }

  private func stage(to next: Snapshot) -> Stage {
    Stage(updates: updates(to: next), result: next)
  }

  /// This snapshot less the sections and items that `other` lacks.
  private func keepingWhatIsIn(_ other: Snapshot) -> Snapshot {
    let keptSections = Set(other.sections.map(\.identity))
    let keptItems = Set(other.sections.lazy.flatMap(\.items))

    var survivors: [Section] = []
    for section in sections where keptSections.contains(section.identity) {
      let items = section.items.filter { keptItems.contains($0) }
      survivors.append(Section(identity: section.identity, items: items))
    }
    return Snapshot(survivors)
  }

  /// The sections of `other`, in its order, each with the items that it has here.
  private func withTheSections(of other: Snapshot) -> Snapshot {
    let items = Dictionary(keepingFirstOf: sections.map { ($0.identity, $0.items) })
    let arranged = other.sections.map { section in
      Section(identity: section.identity, items: items[section.identity] ?? [])
    }
    return Snapshot(arranged)
  }
}
