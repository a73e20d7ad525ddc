import BatchUpdates
import CollectionKit
import Reports

/// Runs edits and batches against the model and the view, and keeps a record of each batch for its diagnosis.
@MainActor
struct UpdateRunner {
  private typealias Line = (step: BlockLine, audience: Audience, edit: Edit)

  let world: World

  private var view: UICollectionView { world.view }
  private var store: ModelStore { world.store }

  func run(_ edit: Edit, for audience: Audience) throws {
    try requireSupport(for: edit)
    let step: BlockLine = BlockLine(line: 1, .edit(audience, edit))
    if audience == .model {
      try store.model.perform(edit)
    } else if edit.changesContentOnly {
      try store.model.perform(edit)
      try refresh(after: edit)
    } else if case .reconfigure(let references) = edit {
      view.stage.reconfigure(
        try (audience == .view ? store.lastCounted : store.model).paths(for: references, checked: audience == .both))
    } else if audience == .view {
      try runExplicit([(step, .view, edit)], isBlock: false, animated: true)
    } else {
      var after: Model = store.model
      let updates: [Update] = try after.perform(edit)
      try record([step], isBlock: false, animated: true) { plan in
        store.model = after
        plan.append(updates, line: 1)
      }
    }
  }

  func run(batch steps: [BlockLine], animated: Bool) throws {
    let lines: [Line] = try flatten(steps)
    guard lines.contains(where: { $0.audience == .both }) else {
      return try runExplicit(lines, isBlock: true, animated: animated)
    }
    if let stray = lines.first(where: { $0.audience != .both }) {
      try stray.step.locatingErrors {
        throw Diagnostic.error(
          .badBlock, "a batch holds plain verbs, or `model` and `view` lines, not both",
          subject: stray.audience.rawValue)
      }
    }

    var followed: EditPlan = EditPlan()
    try record(lines.map(\.step), isBlock: true, animated: animated) { plan in
      for (step, _, edit) in lines {
        try step.locatingErrors {
          guard edit.changesContentOnly else {
            return try plan.add(edit, line: step.line, resolvingIn: store.model, checked: false)
          }
          try store.model.perform(edit)
          try refresh(after: edit)
        }
      }
      // A reconfigure acts at once, so it must come while the model still has its old paths.
      view.stage.reconfigure(plan.reconfigured)
      try store.model.follow(&plan, checked: false)
      followed = plan
    }
    if !world.effects.hasFailed { try followed.checkIdentifiers(in: store.model) }
  }

  private func runExplicit(_ lines: [Line], isBlock: Bool, animated: Bool) throws {
    try record(lines.map(\.step), isBlock: isBlock, animated: animated) { plan in
      for (step, audience, edit) in lines {
        try step.locatingErrors {
          guard audience == .view else {
            _ = try store.model.perform(edit)
            return
          }
          let reconfigured: Int = plan.reconfigured.count
          try plan.add(
            edit, line: step.line, resolvingIn: store.lastCounted, destinationsIn: store.model, checked: false)
          view.stage.reconfigure(Array(plan.reconfigured[reconfigured...]))
        }
      }
    }
  }

  /// Runs `body` inside `performBatchUpdates`, then tells the view what it planned.
  private func record(_ steps: [BlockLine], isBlock: Bool, animated: Bool, _ body: (inout EditPlan) throws -> Void)
    throws
  {
    let countedLate: Bool = view.counts.cached == nil && store.model.counts != store.countsAtReload
    let start: Model = store.model
    var before: Model = store.lastCounted
    var plan: EditPlan = EditPlan()
    var failure: (any Error)?
    world.effects.lastVerdict = nil
    let wereEnabled: Bool = UIView.areAnimationsEnabled
    UIView.setAnimationsEnabled(animated)
    view.performBatch {
      before = store.lastCounted
      do { try body(&plan) } catch { failure = error }
      if failure == nil { view.submit(plan.updates) }
    }
    UIView.setAnimationsEnabled(wereEnabled)
    if let failure { throw failure }
    guard let verdict = world.effects.lastVerdict else { return }

    var record: BatchRecord = BatchRecord(
      verdict: verdict, steps: steps, lines: plan.lines, before: before, start: start, after: store.model,
      isBlock: isBlock,
      isAnimated: animated, countedLate: countedLate)
    if verdict.failure == nil { record.mismatches = Observation(world).mismatches }
    world.effects.batches.append(record)
    Diagnosis.noteSideEffects(of: record, in: &world.effects)
  }

  /// What the view is told after a plain `size` or `text`.
  private func refresh(after edit: Edit) throws {
    if case .text(let references, _) = edit {
      let visible: [ItemPath] = view.stage.cellPaths
      // Flow and compositional layouts hear of text from the cell. Any other may have asked its delegate.
      if world.layout.declaredDirection == nil || world.runsUserCode {
        view.invalidator.invalidate(cause: "an item's text changed")
      }
      view.stage.reconfigure(try references.map { try store.model.paths(for: $0, checked: true) } ?? visible)
    } else {
      view.invalidator.invalidate(cause: "the app called invalidateLayout")
      if case .size = edit { view.stage.remeasure(where: \.isCell) } else { view.stage.remeasure { !$0.isCell } }
    }
  }

  /// A batch inside a batch joins it.
  private func flatten(_ steps: [BlockLine]) throws -> [Line] {
    var lines: [Line] = []
    for step in steps {
      try step.locatingErrors {
        switch step.command {
        case .batch(let inner, _): lines += try flatten(inner)
        case .edit(let audience, let edit):
          try requireSupport(for: edit)
          lines.append((step, audience, edit))
        default:
          throw Diagnostic.error(.badBlock, "a batch holds only updates; `runloop` takes other commands too")
        }
      }
    }
    return lines
  }

  private func requireSupport(for edit: Edit) throws {
    guard case .reconfigure = edit, !view.systemVersion.canReconfigure else { return }
    throw Diagnostic.error(
      .notApplicable, "reconfigureItems needs iOS 15, and this is \(view.systemVersion); use `reload`")
  }
}

extension BatchRecord {
  /// A single verb knows nothing of its line until the enclosing block tells it.
  mutating func place(inRunloopAt index: Int, line: Int) {
    runloopIndex = index
    guard !isBlock else { return }
    steps = steps.map { BlockLine(line: line, $0.command) }
    lines = lines.map { _ in line }
  }
}
