/// The message of iOS 16.4 and later that lists both sets of counts and every update.
package struct BatchSummary {
  package static let code: IssueCode = .invalidBatchUpdates
  package static let opening: String = "Invalid batch updates detected"

  let batch: Batch
  let plan: BatchPlan

  var text: String {
    let updates: [String] =
      plan.deletes.map { "Delete \(name($0.path))" }
      + plan.moves.map { "Move \(name($0.source)) to \(place($0.destination))" }
      + plan.inserts.map { "Insert \(name($0.path))" }
    return """
      \(Self.opening): the number of sections and/or items returned by the data source before \
      \(batch.version.major < 17 ? "and/or" : "and") after performing the batch updates are inconsistent with the updates.
      Data source before updates = \(describe(batch.countsBefore))
      Data source after updates = \(describe(batch.countsAfter))
      Updates = [\(updates.map { "\n\t" + $0 }.joined(separator: ","))
      ]
      """
  }

  private func name(_ path: ItemPath) -> String { (path.isSection ? "section " : "item ") + place(path) }

  private func place(_ path: ItemPath) -> String {
    path.isSection ? "\(path.section)" : "(\(path.section) - \(path.item))"
  }

  private func describe(_ counts: [Int]) -> String {
    "{ \(counts.count) section\(counts.count == 1 ? "" : "s") with item counts: \(counts) }"
  }
}
