import BatchUpdates
import CollectionKit
import Reports

/// Explains a batch that failed or did harm: the lines at fault, the arithmetic, and what other systems do.
@MainActor
struct Diagnosis {
  enum Trouble {
    case failure(UpdateFailure)
    case hazard(Hazard)
    case mismatch
  }

  private static let markLimit: Int = 8

  let record: BatchRecord
  let trouble: Trouble

  private var batch: Batch { record.verdict.batch }
  private var plan: BatchPlan { record.verdict.plan }

  /// Adds the warnings and notes that UIKit itself would not give.
  static func noteSideEffects(of record: BatchRecord, in effects: inout Effects) {
    let batch: Batch = record.verdict.batch
    let dropped: [ItemPath] = record.verdict.plan.droppedReloads.compactMap { batch.updates[$0].source }.sorted()
    let (offscreen, missing): ([ItemPath], [ItemPath]) = (
      dropped.filter { $0.exists(in: batch.countsBefore) }, dropped.filter { !$0.exists(in: batch.countsBefore) }
    )
    if !offscreen.isEmpty {
      effects.notes.append(
        "The reload of \(Array(runsOf: offscreen).listed()) was dropped: from iOS 16.4 an item with no cell is not reloaded "
          + "(inferred), so this batch can end otherwise at another scroll position.")
    }
    if let path = missing.first {
      var old: Batch = Batch([.reload(path)], before: batch.countsBefore, after: batch.countsBefore)
      old.version = SystemVersion(15)
      let why: String = "Before iOS 16.4 this throws: \(old.validate().failure?.message ?? "")"
      let message: String =
        "the reload of \(Array(runsOf: missing).listed()) is out of range, and was dropped for having no cell"
      effects.diagnostics.append(Diagnostic(.warning, .reloadDropped, message, why: [why]))
    }
    guard record.verdict.failure == nil else { return }
    for hazard in record.verdict.plan.hazards {
      effects.diagnostics.append(Diagnosis(record: record, trouble: .hazard(hazard)).warning)
    }
    if !record.mismatches.isEmpty { effects.diagnostics.append(Diagnosis(record: record, trouble: .mismatch).warning) }
  }

  /// Fills in the diagnostic of the first batch in trouble, and returns its index with the diagnosis.
  static func attach(to diagnostics: inout [Diagnostic], effects: Effects) -> (Int, Diagnosis)? {
    guard !effects.wasRejected else { return nil }
    for record in effects.batches {
      guard let failure = record.verdict.failure else { continue }
      let code = record.verdict.fallsBack ? .reloadFallback : DiagnosticCode(failure.code)
      guard let index = diagnostics.firstIndex(where: { $0.code == code }) else { continue }
      let diagnosis: Diagnosis = Diagnosis(record: record, trouble: .failure(failure))
      diagnostics[index].marks = diagnosis.marks(failure.origins) { diagnosis.note(on: $0, failure) }
      diagnostics[index].why = diagnosis.reasons(for: failure) + diagnosis.otherVersions
      return (index, diagnosis)
    }
    guard !effects.hasFailed else { return nil }
    for record in effects.batches {
      let hazard: Hazard? = record.verdict.plan.hazards.first
      guard hazard != nil || !record.mismatches.isEmpty,
        let index = diagnostics.firstIndex(where: {
          $0.code == hazard.map { DiagnosticCode($0.kind) } ?? .modelMismatch
        })
      else { continue }
      return (index, Diagnosis(record: record, trouble: hazard.map(Trouble.hazard) ?? .mismatch))
    }
    return nil
  }

  private var warning: Diagnostic {
    guard case .hazard(let hazard) = trouble else {
      let cells: String = record.mismatches.prefix(3).map {
        "\($0.path) shows \($0.shown) where the model has \($0.held)"
      }.joined(separator: "; ")
      let more: String = record.mismatches.count > 3 ? "; and \(record.mismatches.count - 3) more" : ""
      let why: String = """
        The counts agree, so UIKit says nothing. The view reads deletes against the old order and inserts against the new \
        one, whatever order they are typed in. The model changes line by line, so it must delete descending, then insert ascending.
        """
      let doubt: String = "Which order was meant, the model's or the view's, is ambiguous. `items` shows both."
      return Diagnostic(.warning, .modelMismatch, "the cell at " + cells + more, why: [why, doubt])
    }
    let entry: Glossary.Entry? = Glossary.entry(for: DiagnosticCode(hazard.kind))
    var warning: Diagnostic = Diagnostic(
      .warning, DiagnosticCode(hazard.kind), "the batch passes, but " + hazard.kind.phrase,
      why: [entry?.meaning].compactMap { $0 })
    warning.marks = marks(hazard.origins, note: describe)
    return warning
  }

  private func marks(_ origins: [Int], note: (Int) -> String) -> [Diagnostic.Mark] {
    var seen: Set<Int> = []
    let distinct: [Int] = Array(origins.filter { seen.insert(record.lines[$0]).inserted }.prefix(Self.markLimit))
    return distinct.compactMap { origin in
      record.steps.first { $0.line == record.lines[origin] }.map {
        Diagnostic.Mark(line: $0.line, text: $0.command.summary, note: note(origin))
      }
    }
  }

  private func name(_ path: ItemPath) -> String {
    path.description + (record.before.id(at: path).map { " (\($0))" } ?? "")
  }

  private func hiddenInsert(of origin: Int) -> ItemPath? { plan.reloads.first { $0.origin == origin }?.destination }

  private func describe(_ origin: Int) -> String {
    switch batch.updates[origin] {
    case .delete(let path): "deletes \(name(path))"
    case .insert(let path): "inserts at \(path)"
    case .move(let source, let destination): "moves \(name(source)) to \(destination)"
    case .reload(let path): "a reload deletes \(name(path)) and inserts at \(hiddenInsert(of: origin) ?? path)"
    }
  }

  private func note(on origin: Int, _ failure: UpdateFailure) -> String {
    guard case .reload(let path) = batch.updates[origin], !failure.isAboutCounts else { return describe(origin) }
    let hidden: String =
      [.insertAndMove, .insertOutOfRange].contains(failure.template.code)
      ? "inserts at \(hiddenInsert(of: origin) ?? path)" : "deletes \(name(path))"
    return "a reload is a delete plus an insert, so this " + hidden
  }

  private func reasons(for failure: UpdateFailure) -> [String] {
    var reasons: [String] = Arithmetic.explain(failure.template, failure.numbers)
    let hidesInsert: Bool =
      failure.origins.contains { hiddenInsert(of: $0) != nil }
      && [.insertAndMove, .insertOutOfRange].contains(failure.template.code)
    if hidesInsert {
      reasons.append(
        "UIKit finds a reload's new path by counting the deletes and inserts around it, and ignores moves.")
    }
    if record.countedLate {
      reasons.append(
        "After reloadData the view had not yet read its counts. The batch made it read them first, from a model that had "
          + "already changed, so \"before\" was \(Arithmetic.list(batch.countsBefore)) and the update counted twice.")
    } else if failure.isAboutCounts, record.before.counts != record.start.counts {
      reasons.append(
        "The model went from \(Arithmetic.list(record.before.counts)) to \(Arithmetic.list(record.start.counts)) before this "
          + "update, and the view still had the old counts.")
    }
    return reasons
  }

  /// One system from each era that treats the batch differently.
  private var otherVersions: [String] {
    let eras: [(name: String, version: SystemVersion)] = [
      ("Up to iOS 12", SystemVersion(12)), ("From iOS 13 to 16.3", SystemVersion(15)), ("From iOS 16.4", .standard),
    ]
    func outcome(_ verdict: Verdict) -> String {
      guard let failure = verdict.failure else { return "this passes, since a reload with no cell is dropped" }
      if verdict.fallsBack { return "this is only logged, and the view falls back to reloadData" }
      let opening: String =
        failure.summary == nil ? String(failure.message.prefix { $0 != "." && $0 != "(" }) : BatchSummary.opening
      return "this throws \"\(opening.hasSuffix(" ") ? String(opening.dropLast()) : opening)\""
    }
    let own: String = outcome(record.verdict)
    let differing: [String] = eras.compactMap { name, version in
      var other: Batch = batch
      other.version = version
      let result: String = outcome(other.validate())
      return result == own ? nil : "\(name) \(result)."
    }
    return [differing.isEmpty ? "Every iOS version throws this." : differing.joined(separator: " ")]
  }
}

extension Hazard.Kind {
  fileprivate var phrase: String {
    switch self {
    case .deletedTwice: "it deletes the same thing twice"
    case .insertedTwice: "it inserts at the same place twice"
    case .changeInMovedSection: "it inserts or deletes an item in a section that moves"
    case .moveOutOfDeletedSection: "it moves an item out of a deleted section"
    case .moveIntoInsertedSection: "it moves an item into an inserted section"
    case .itemLeavesSectionMovedOntoItself: "an item leaves a section that is moved onto itself"
    }
  }
}
