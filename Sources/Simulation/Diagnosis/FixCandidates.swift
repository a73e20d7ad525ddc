import BatchUpdates
import Reports

/// The corrections worth trying for a batch, the least intrusive first.
@MainActor
struct FixCandidates {
  struct Candidate {
    let advice: String
    /// To run in the batch's place.
    let commands: [Command]
    /// The `model` lines just before the batch move into it.
    var takesInModelLines: Bool = false
  }

  /// Past this many items no diff is tried.
  private static let diffLimit: Int = 1_000_000
  /// How many of a batch's reloads are followed to their new paths.
  private static let followedReloadLimit: Int = 1000

  let diagnosis: Diagnosis

  private var record: BatchRecord { diagnosis.record }
  private var commands: [Command] { record.script.commands }
  private var edits: [Edit] { commands.compactMap(\.edit) }
  private var modelLines: [Command] { commands.filter { $0.audience == .model } }

  var all: [Candidate] {
    var candidates = [changingModelInside, reloadingApart]
    let itemCount = max(record.before.totalItemCount, record.after.totalItemCount)
    if itemCount <= Self.diffLimit { candidates += candidatesFromDiffs }
    return candidates.compactMap { $0 }
  }

  /// What to say when no candidate passes.
  var ambiguity: String {
    let opening = "No fix is offered, since the intent is ambiguous"
    guard case .failure(let failure) = diagnosis.trouble else {
      return "\(opening): one of these lines is either a repeat or a wrong path."
    }
    return "\(opening): the batch does not say \(Self.openQuestion(after: failure))."
  }

  private static func openQuestion(after failure: UpdateFailure) -> String {
    let code = failure.template.code
    if failure.isAboutCounts { return "whether the model or the updates are right" }
    if code == .deleteAndMove { return "whether it should be deleted or moved" }
    if code == .insertAndMove || code == .conflictingMoves {
      return "which of these lines should win, and where the other should go"
    }
    return "which existing path was meant"
  }

  private var candidatesFromDiffs: [Candidate?] {
    if record.script.isPlain { return [catchingUp, restaged] }
    if record.before.snapshot != record.after.snapshot {
      return [viewFollowingModel, reloadingEverything]
    }
    return [modelFollowingView]
  }

  /// Whether two lines contradict each other outright.
  private var isConflict: Bool {
    switch diagnosis.trouble {
    case .failure(let failure): failure.origins.count > 1 && !failure.isAboutCounts
    case .hazard(let hazard): hazard.kind == .deletedTwice || hazard.kind == .insertedTwice
    case .mismatch: false
    }
  }

  // MARK: The same lines, arranged otherwise

  private var changingModelInside: Candidate? {
    guard record.wasCountedLate else { return nil }
    return Candidate(
      advice: "change the model inside the batch", commands: [batch(commands)],
      takesInModelLines: true)
  }

  private var reloadingApart: Candidate? {
    let reloads = commands.filter(\.isReload)
    let others = commands.filter { !$0.isReload }
    guard !reloads.isEmpty, !others.isEmpty else { return nil }

    if reloadsMissingItem {
      return Candidate(
        advice: "reload afterwards, since that path exists only after the batch",
        commands: [batch(others), unanimatedBatch(reloads)])
    }
    // New content has to be in the model before the reload that shows it.
    let content = Array(others.prefix { $0.edit?.changesContentOnly == true })
    return Candidate(
      advice: "reload first, in an unanimated batch of its own",
      commands: [unanimatedBatch(content + reloads), batch(Array(others.dropFirst(content.count)))])
  }

  private var reloadsMissingItem: Bool {
    let batch = record.verdict.batch
    for case .reload(let path) in batch.updates where !path.exists(in: batch.countsBefore) {
      return true
    }
    return false
  }

  // MARK: For plain verbs

  private var catchingUp: Candidate? {
    guard record.before.snapshot != record.start.snapshot else { return nil }
    let catchUp = viewLines(from: record.before, to: record.start).map { batch($0) } ?? .reloadData
    return Candidate(
      advice: "first tell the view of the model's earlier changes",
      commands: [catchUp] + asTyped(commands))
  }

  private var restaged: Candidate? {
    guard !isConflict else { return nil }
    guard case .failure = diagnosis.trouble else {
      return staged(to: record.after, advice: "make the same change in safe stages")
    }

    // A common slip is to write each line as if the ones above it had already happened.
    var target = record.start
    guard edits.count > 1, edits.allSatisfy({ (try? target.perform($0)) != nil }) else {
      return nil
    }
    let advice =
      "if each line was meant to follow the one above it, give the paths as UIKit counts them"
    return staged(to: target, advice: advice)
  }

  private func staged(to target: Model, advice: String) -> Candidate? {
    let batches = SnapshotDiff.batches(from: record.start, to: target).map { batch($0) }
    guard !batches.isEmpty else { return nil }
    let content = edits.filter(\.changesContentOnly).map { Command.edit(.both, $0) }
    return Candidate(advice: advice, commands: content + batches + reloads(in: target, for: .both))
  }

  // MARK: For `model` and `view` lines

  private var viewFollowingModel: Candidate? {
    guard let viewLines = viewLines(from: record.before, to: record.after) else { return nil }
    return Candidate(
      advice: "taking the model to be right, tell the view what it really did",
      commands: [batch(modelLines + viewLines)] + reloads(in: record.after, for: .view))
  }

  private var reloadingEverything: Candidate {
    let reload: Command =
      modelLines.isEmpty ? .reloadData : .runloop(BlockLine.numbering(modelLines + [.reloadData]))
    return Candidate(
      advice: "taking the model to be right, reload everything, since no single batch is safe",
      commands: [reload])
  }

  private var modelFollowingView: Candidate? {
    guard !isConflict, modelLines.isEmpty else { return nil }
    let plain = edits.map { Command.edit(.both, $0) }
    return Candidate(advice: "change the model too, as the view was told", commands: asTyped(plain))
  }

  // MARK: Pieces

  private func batch(_ commands: [Command]) -> Command {
    .batch(BlockLine.numbering(commands), animated: record.script.isAnimated)
  }

  private func unanimatedBatch(_ commands: [Command]) -> Command {
    .batch(BlockLine.numbering(commands), animated: false)
  }

  /// In a block, if the batch at fault was one.
  private func asTyped(_ commands: [Command]) -> [Command] {
    record.script.isBlock ? [batch(commands)] : commands
  }

  /// The `view` lines that take the view from one model to another, if one safe batch can.
  private func viewLines(from old: Model, to new: Model) -> [Command]? {
    let stages = old.snapshot.stages(to: new.snapshot)
    guard stages.count == 1 else { return nil }
    return stages[0].updates.map { .edit(.view, Edit($0)) }
  }

  /// The batch's item reloads, at the paths that their items end up with.
  private func reloads(in target: Model, for audience: Audience) -> [Command] {
    let paths = record.verdict.plan.reloads.prefix(Self.followedReloadLimit).compactMap { reload in
      record.before.identity(at: reload.source).flatMap(target.path(ofIdentity:))
    }
    guard !paths.isEmpty else { return [] }
    return [unanimatedBatch([.edit(audience, .reload(Array(runsOf: paths.sorted())))])]
  }
}

extension Command {
  fileprivate var isReload: Bool {
    if case .reload = edit { true } else { false }
  }
}
