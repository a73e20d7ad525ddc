/// Something that passes validation and still does harm on a device.
package struct Hazard: Sendable {
  /// The raw value is the code of the warning.
  package enum Kind: String, CaseIterable, Sendable {
    case deletedTwice = "duplicate-delete"
    case insertedTwice = "duplicate-insert"
    case changeInMovedSection = "update-in-moved-section"
    case moveOutOfDeletedSection = "move-from-deleted-section"
    case moveIntoInsertedSection = "move-into-inserted-section"
    case itemLeavesSectionMovedOntoItself = "section-moved-onto-itself"
  }

  package let kind: Kind
  /// The indexes of the two updates that clash, ascending.
  package let origins: [Int]
}
