/// The message of iOS 16.4 and later that lists both sets of counts and every update.
package struct BatchSummary {
  package static let code: IssueCode = .invalidBatchUpdates
  /// The words that the message starts with, by which a log is recognised.
  package static let opening: String = "Invalid batch updates detected"

  let batch: Batch
  let plan: BatchPlan

  var text: String {
    // iOS 17 changed this one word.
    let conjunction = batch.version < SystemVersion(17) ? "and/or" : "and"
    let list = updateLines.map { "\n\t" + $0 }.joined(separator: ",")
    return """
      \(Self.opening): the number of sections and/or items returned by the data source before \
      \(conjunction) after performing the batch updates are inconsistent with the updates.
      Data source before updates = \(describe(batch.countsBefore))
      Data source after updates = \(describe(batch.countsAfter))
      Updates = [\(list)
      ]
      """
  }

  /// No public log shows a move, so the words for one are a guess.
  private var updateLines: [String] {
    let deletes = plan.deletes.map { "Delete \(name(of: $0.path))" }
    let moves = plan.moves.map { "Move \(name(of: $0.source)) to \(place(of: $0.destination))" }
    let inserts = plan.inserts.map { "Insert \(name(of: $0.path))" }
    return deletes + moves + inserts
  }

  /// `item (0 - 3)`, or `section 0`.
  private func name(of path: ItemPath) -> String {
    let noun = path.isSection ? "section" : "item"
    return "\(noun) \(place(of: path))"
  }

  private func place(of path: ItemPath) -> String {
    path.isSection ? "\(path.section)" : "(\(path.section) - \(path.item))"
  }

  private func describe(_ counts: [Int]) -> String {
    let noun = counts.count == 1 ? "section" : "sections"
    return "{ \(counts.count) \(noun) with item counts: \(counts) }"
  }
}
