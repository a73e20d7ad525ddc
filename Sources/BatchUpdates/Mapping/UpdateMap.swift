/// Says where each item and section is after a batch.
package struct UpdateMap: Sendable {
  /// The two ends of a move.
  package struct Move: Sendable {
    let source: ItemPath
    let destination: ItemPath

    package init(from source: ItemPath, to destination: ItemPath) {
      self.source = source
      self.destination = destination
    }
  }

  private let deletes: [ItemPath]
  private let inserts: [ItemPath]
  private let moves: [Move]

  private let deletedPaths: Set<ItemPath>
  private let destinationsBySource: [ItemPath: ItemPath]
  private let shift: PathShift

  /// Each reload must already be split into a delete and an insert.
  ///
  /// - Complexity: O(u log u) for u updates, whatever the number of items.
  package init(deletes: [ItemPath], inserts: [ItemPath], moves: [Move]) {
    self.deletes = deletes
    self.inserts = inserts
    self.moves = moves

    deletedPaths = Set(deletes)
    destinationsBySource = Dictionary(keepingFirstOf: moves.map { ($0.source, $0.destination) })

    // To the paths around it, a move is a removal and an insert.
    shift = PathShift(
      removed: deletes + moves.map(\.source),
      inserted: inserts + moves.map(\.destination))
  }

  /// The map from after to before.
  package var inverse: UpdateMap {
    let movesBack = moves.map { Move(from: $0.destination, to: $0.source) }
    return UpdateMap(deletes: inserts, inserts: deletes, moves: movesBack)
  }

  /// The new place of an item or section, or nil if it was deleted.
  ///
  /// - Complexity: O(log u)
  package func destination(of path: ItemPath) -> ItemPath? {
    if let moved = destinationsBySource[path] { return moved }

    let section = ItemPath(section: path.section)
    if deletedPaths.contains(path) || deletedPaths.contains(section) { return nil }

    let newSection = destinationsBySource[section]?.section ?? shift.shifted(section: path.section)
    return shift.shifted(path, into: newSection)
  }

  /// The new index of a section, or nil if it was deleted.
  func destination(ofSection section: Int) -> Int? {
    destination(of: ItemPath(section: section))?.section
  }
}
