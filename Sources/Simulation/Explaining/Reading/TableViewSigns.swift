import Reports

/// Tells a table view's log from a collection view's. The two share many messages.
struct TableViewSigns {
  private static let ownWords: [String] = [
    "number of rows in section", "number of rows contained", "in the table view",
    "sections and/or rows", "attempt to insert row", "attempt to delete row",
    "attempt to move row", "unable to dequeue a cell with identifier",
  ]
  private static let collectionViewsWords: [String] = [
    "in the collection view", "items in section", "items before the update", "item counts",
  ]
  /// Faults that a table view reports in the same words, if they are about sections or paths.
  private static let sharedCodes: Set<DiagnosticCode> = [
    .deleteAndReload, .deleteAndMove, .insertAndMove, .deleteOutOfRange, .insertOutOfRange,
    .moveOutOfRange, .conflictingMoves, .invalidSectionCount, .invalidBatchUpdates,
    .indexOutOfRange,
  ]

  /// The crash, or all of the log if it has none.
  let text: LogText
  let whole: LogText

  /// Whether the text has words that only a table view uses.
  var areInWords: Bool {
    Self.ownWords.contains(where: text.contains)
  }

  /// Whether the log comes to a table view before any collection view. One can hold the other,
  /// and a backtrace begins with the one that threw.
  var isNamedFirst: Bool {
    for prefix in ["-[", ""] {
      let table = whole.start.after(prefix + "UITableView")
      let collection = whole.start.after(prefix + "UICollectionView")
      if let table, let collection { return table.isBefore(collection) }
      if table != nil || collection != nil { return table != nil }
    }
    return false
  }

  /// Whether a message that was recognised under that code is really the table view's.
  func claim(_ code: DiagnosticCode) -> Bool {
    guard Self.sharedCodes.contains(code), isNamedFirst else { return false }
    return !Self.collectionViewsWords.contains(where: text.contains)
  }
}
