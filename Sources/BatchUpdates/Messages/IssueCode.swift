/// The stable name of something that a collection view raises.
package enum IssueCode: String, CaseIterable, Sendable {
  // MARK: UIKit's messages

  case deleteAndReload = "delete-and-reload"
  case deleteAndMove = "delete-and-move"
  case deleteOutOfRange = "delete-out-of-range"
  case insertAndMove = "insert-and-move"
  case insertOutOfRange = "insert-out-of-range"
  case moveOutOfRange = "move-out-of-range"
  case conflictingMoves = "conflicting-moves"
  case invalidSectionCount = "invalid-section-count"
  case invalidItemCount = "invalid-item-count"
  case scrollOutOfRange = "scroll-out-of-range"
  case missingSection = "missing-section"
  case staleAttributes = "stale-attributes"
  case nilAttributes = "nil-attributes"
  case supplementaryMoved = "supplementary-moved"
  case duplicateIdentifiers = "duplicate-identifiers"
  case negativeSize = "negative-size"
  case zeroItemSize = "zero-item-size"
  case oversizeItem = "oversize-item"
  case layoutLoop = "layout-loop"
  case indexOutOfRange = "index-out-of-range"
  case emptyGroup = "empty-group"
  case repeatedElementKind = "repeated-element-kind"
  case insetsOnEstimatedAxis = "insets-on-estimated-axis"
  case noRoom = "no-room"
  case invalidBatchUpdates = "invalid-batch-updates"
  case reloadFallback = "reload-fallback"
  case unregisteredView = "unregistered-view"

  // MARK: The simulation's own

  case duplicateAttributes = "duplicate-attributes"
  case invalidFrame = "invalid-frame"
  case fitTolerance = "fit-tolerance"
  case nilSection = "nil-section"
  case notSimulated = "not-simulated"
  case limit
}
