extension MessageTemplate {
  /// The stable name of the diagnostic that carries this message.
  package var code: IssueCode {
    switch self {
    case .deleteAndReload: .deleteAndReload
    case .deleteAndMoveItem, .deleteAndMoveSection: .deleteAndMove
    case .deleteMissingSection, .deleteMissingItem, .deleteFromMissingSection: .deleteOutOfRange

    case .insertAndMoveItem, .insertAndMoveSection: .insertAndMove
    case .insertMissingSection, .insertMissingItem, .insertIntoMissingSection: .insertOutOfRange

    case .moveMissingSection, .moveSectionToMissing: .moveOutOfRange
    case .moveMissingItem, .moveFromMissingSection: .moveOutOfRange
    case .moveToMissingItem, .moveToMissingSection: .moveOutOfRange
    case .sectionMovedTwice, .sectionsMovedToOne: .conflictingMoves
    case .itemMovedTwice, .itemsMovedToOne: .conflictingMoves

    case .sectionCount: .invalidSectionCount
    case .itemCount: .invalidItemCount

    case .scrollToMissingItem, .scrollToMissingSection, .scrollToInvalidPath: .scrollOutOfRange
    case .countOfMissingSection: .missingSection

    case .staleAttributes: .staleAttributes
    case .missingAttributes: .nilAttributes
    case .supplementaryMoved: .supplementaryMoved

    case .duplicateItems, .duplicateSections: .duplicateIdentifiers

    case .negativeSize: .negativeSize
    case .zeroItemSize: .zeroItemSize
    case .undefinedFlow: .oversizeItem

    case .layoutLoop: .layoutLoop
    case .indexOutOfRange: .indexOutOfRange

    case .emptyGroup: .emptyGroup
    case .repeatedElementKind: .repeatedElementKind
    case .insetsOnEstimatedAxis: .insetsOnEstimatedAxis
    case .noRoom: .noRoom
    }
  }
}
