/// Where an index of one list ends up once some indexes are removed and others inserted.
struct IndexShift: Sendable {
  /// Ascending.
  private let removed: [Int]
  /// For each insert, ascending, the least index among the survivors that it pushes up.
  private let thresholds: [Int]

  /// `removed` counts in the list before, and `inserted` in the list after.
  ///
  /// A repeated index counts twice, as in UIKit.
  init(removed: [Int] = [], inserted: [Int] = []) {
    self.removed = removed.sorted()

    // A repeated insert would make the thresholds fall, and a binary search needs them in order.
    var highest = Int.min
    thresholds = inserted.sorted().enumerated().map { earlierInserts, index in
      highest = max(highest, index - earlierInserts)
      return highest
    }
  }

  /// - Complexity: O(log u) for u removals and inserts.
  func shifted(_ index: Int) -> Int {
    let removedBefore = removed.indices.partitionPoint { removed[$0] >= index }
    let indexAmongSurvivors = max(0, index - removedBefore)
    let insertedBefore = thresholds.indices.partitionPoint { thresholds[$0] > indexAmongSurvivors }
    return indexAmongSurvivors + insertedBefore
  }
}
