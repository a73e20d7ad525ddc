import BatchUpdates
import Reports

/// The corrections worth trying for a batch, the least intrusive first.
@MainActor
struct FixCandidates {
  struct Candidate {
    let advice: String
    let commands: [Command]
    /// The `model` lines just before the batch move into it.
    var takesInModelLines: Bool = false
  }

  /// Past this many items no diff is tried.
  private static let diffLimit: Int = 1_000_000

  let problem: Diagnosis

  private var record: BatchRecord { problem.record }
  private var commands: [Command] { record.steps.map(\.command) }
  private var edits: [Edit] { commands.compactMap { if case .edit(_, let edit) = $0 { edit } else { nil } } }
  private var modelLines: [Command] { commands.filter { if case .edit(.model, _) = $0 { true } else { false } } }

  var all: [Candidate] {
    var candidates: [Candidate?] = []
    if record.countedLate {
      candidates.append(
        Candidate(advice: "change the model inside the batch", commands: [batch(commands)], takesInModelLines: true))
    }
    candidates += reloadsApart
    guard max(record.before.itemCount, record.after.itemCount) <= Self.diffLimit else {
      return candidates.compactMap { $0 }
    }
    if record.isPlain {
      candidates += [catchingUp, restaged]
    } else if record.before.snapshot != record.after.snapshot {
      candidates += [viewFollowingModel, reloadingEverything]
    } else if !isConflict {
      let plain: [Command] = edits.map { .edit(.both, $0) }
      let advice: String = "change the model too, as the view was told"
      candidates.append(
        modelLines.isEmpty ? Candidate(advice: advice, commands: record.isBlock ? [batch(plain)] : plain) : nil)
    }
    return candidates.compactMap { $0 }
  }

  /// Two lines that contradict each other outright.
  private var isConflict: Bool {
    switch problem.trouble {
    case .failure(let failure): failure.origins.count > 1 && !failure.isAboutCounts
    case .hazard(let hazard): [.deletedTwice, .insertedTwice].contains(hazard.kind)
    case .mismatch: false
    }
  }

  var ambiguity: String {
    guard case .failure(let failure) = problem.trouble else {
      return "No fix is offered, since the intent is ambiguous: one of these lines is either a repeat or a wrong path."
    }
    let question: String =
      switch failure.template.code {
      case .deleteAndMove: "whether it should be deleted or moved"
      case .insertAndMove, .conflictingMoves: "which of these lines should win, and where the other should go"
      case .invalidItemCount, .invalidSectionCount: "whether the model or the updates are right"
      default: "which existing path was meant"
      }
    return "No fix is offered, since the intent is ambiguous: the batch does not say \(question)."
  }

  private func batch(_ commands: [Command], animated: Bool? = nil) -> Command {
    .batch(BlockLine.numbering(commands), animated: animated ?? record.isAnimated)
  }

  private var reloadsApart: [Candidate?] {
    func isReload(_ command: Command) -> Bool { if case .edit(_, .reload) = command { true } else { false } }
    let (reloads, others): ([Command], [Command]) = (commands.filter(isReload), commands.filter { !isReload($0) })
    guard !reloads.isEmpty, !others.isEmpty else { return [] }
    // New content has to be in the model before the reload that shows it.
    let content: [Command] = Array(
      others.prefix { if case .edit(_, let edit) = $0 { edit.changesContentOnly } else { false } })
    let first: Candidate = Candidate(
      advice: "reload first, in an unanimated batch of its own",
      commands: [batch(content + reloads, animated: false), batch(Array(others.dropFirst(content.count)))])
    let last: Candidate = Candidate(
      advice: "reload afterwards, since that path exists only after the batch",
      commands: [batch(others), batch(reloads, animated: false)])
    let isOutOfRange: Bool = record.verdict.batch.updates.contains {
      if case .reload(let path) = $0 { !path.exists(in: record.verdict.batch.countsBefore) } else { false }
    }
    return [isOutOfRange ? last : first]
  }

  /// The view lines that take the view from one model to another, if one safe batch can.
  private func viewLines(from old: Model, to new: Model) -> [Command]? {
    let stages: [Snapshot<Int>.Stage] = old.snapshot.stages(to: new.snapshot)
    return stages.count == 1 ? stages[0].updates.map { .edit(.view, Edit($0)) } : nil
  }

  private var catchingUp: Candidate? {
    guard record.before.snapshot != record.start.snapshot else { return nil }
    let first: Command = viewLines(from: record.before, to: record.start).map { batch($0) } ?? .reloadData
    return Candidate(
      advice: "first tell the view of the model's earlier changes",
      commands: [first] + (record.isBlock ? [batch(commands)] : commands))
  }

  private var restaged: Candidate? {
    guard !isConflict else { return nil }
    var target: Model = record.after
    var advice: String = "make the same change in safe stages"
    if case .failure = problem.trouble {
      // A common slip is to write each line as if the ones above it had already happened.
      target = record.start
      guard edits.count > 1, edits.allSatisfy({ (try? target.perform($0)) != nil }) else { return nil }
      advice = "if each line was meant to follow the one above it, give the paths as UIKit counts them"
    }
    let batches: [Command] = SnapshotDiff.batches(from: record.start, to: target).map { batch($0) }
    let content: [Command] = edits.filter(\.changesContentOnly).map { .edit(.both, $0) }
    return batches.isEmpty
      ? nil : Candidate(advice: advice, commands: content + batches + reloads(in: target, for: .both))
  }

  private var viewFollowingModel: Candidate? {
    viewLines(from: record.before, to: record.after).map {
      Candidate(
        advice: "taking the model to be right, tell the view what it really did",
        commands: [batch(modelLines + $0)] + reloads(in: record.after, for: .view))
    }
  }

  private var reloadingEverything: Candidate {
    Candidate(
      advice: "taking the model to be right, reload everything, since no single batch is safe",
      commands: modelLines.isEmpty ? [.reloadData] : [.runloop(BlockLine.numbering(modelLines + [.reloadData]))])
  }

  /// The batch's item reloads, at the paths that their items end up with.
  private func reloads(in target: Model, for audience: Audience) -> [Command] {
    let paths: [ItemPath] = record.verdict.plan.reloads.prefix(1000).compactMap {
      record.before.serial(at: $0.source).flatMap(target.path(ofSerial:))
    }
    return paths.isEmpty ? [] : [batch([.edit(audience, .reload(Array(runsOf: paths.sorted())))], animated: false)]
  }
}
