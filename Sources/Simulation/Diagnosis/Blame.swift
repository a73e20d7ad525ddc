import BatchUpdates
import Reports

/// Points from a batch's updates to the lines that made them, and says what each did.
struct Blame {
  private static let markLimit: Int = 8

  let record: BatchRecord

  private var updates: [Update] { record.verdict.batch.updates }

  func marks(for hazard: Hazard) -> [Diagnostic.Mark] {
    marks(ofUpdates: hazard.origins, note: describe)
  }

  func marks(for failure: UpdateFailure) -> [Diagnostic.Mark] {
    marks(ofUpdates: failure.origins) { origin in
      guard case .reload(let path) = updates[origin], !failure.isAboutCounts else {
        return describe(origin)
      }
      let half =
        failure.isAboutInsert
        ? "inserts at \(hiddenInsert(of: origin) ?? path)" : "deletes \(name(path))"
      return "a reload is a delete plus an insert, so this " + half
    }
  }

  /// Where a reload inserts. Nil for any other update.
  func hiddenInsert(of origin: Int) -> ItemPath? {
    record.verdict.plan.reloads.first { $0.origin == origin }?.destination
  }

  /// One mark for each line, however many of the updates it made.
  private func marks(ofUpdates origins: [Int], note: (Int) -> String) -> [Diagnostic.Mark] {
    var seenLines: Set<Int> = []
    let firstOfEachLine = origins.filter { seenLines.insert(record.updateLines[$0]).inserted }
    return firstOfEachLine.prefix(Self.markLimit).compactMap { origin in
      guard let line = record.script.lines.first(where: { $0.line == record.updateLines[origin] })
      else { return nil }
      return Diagnostic.Mark(line: line.line, text: line.command.summary, note: note(origin))
    }
  }

  private func describe(_ origin: Int) -> String {
    switch updates[origin] {
    case .delete(let path): "deletes \(name(path))"
    case .insert(let path): "inserts at \(path)"
    case .move(let source, let destination): "moves \(name(source)) to \(destination)"
    case .reload(let path):
      "a reload deletes \(name(path)) and inserts at \(hiddenInsert(of: origin) ?? path)"
    }
  }

  /// An old path, with its item's id.
  private func name(_ path: ItemPath) -> String {
    record.before.id(at: path).map { "\(path) (\($0))" } ?? "\(path)"
  }
}

extension UpdateFailure {
  /// Whether it is the new path of an insert that is at fault.
  var isAboutInsert: Bool {
    template.code == .insertAndMove || template.code == .insertOutOfRange
  }
}
