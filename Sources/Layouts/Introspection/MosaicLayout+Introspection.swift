import CollectionKit

extension MosaicLayout: ExplainableLayout {
  /// What each tile of the pattern takes of its row.
  private static let tileNames: [String] = [
    "the full width",
    "the left half", "the right half",
    "the left two thirds", "the top of the right third", "the bottom of the right third",
    "the top of the left third", "the bottom of the left third", "the right two thirds",
  ]

  func derivation(ofItemAt indexPath: IndexPath) -> Derivation? {
    guard tiles.items.number(of: indexPath) != nil else { return nil }
    let tile = indexPath.item % MosaicTiles.pattern.count

    let steps = [
      """
      Nine tiles fill four rows, then the pattern repeats. \
      Item \(indexPath.item) is tile \(tile) of it.
      """,
      """
      That puts it in row \(tiles.row(at: indexPath)), \
      which starts at \(tiles.rowTop(at: indexPath).spelled).
      """,
      "It takes \(Self.tileNames[tile]) of a row \(tiles.width.spelled) wide. Nothing is rounded.",
    ]
    return Derivation(frame: tiles.frame(at: indexPath), steps)
  }

  func derivationOfContentSize() -> Derivation {
    let rowHeight = MosaicTiles.rowHeight.spelled
    return Derivation([
      "Rows: \(tiles.rowCount), each \(rowHeight) high. A part-filled row counts in full."
    ])
  }
}
