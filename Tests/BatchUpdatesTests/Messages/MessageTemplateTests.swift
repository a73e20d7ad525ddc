import BatchUpdates
import Testing

struct MessageTemplateTests {
  @Test(arguments: MessageTemplate.allCases)
  func aMessageUsesExactlyItsCountOfNumbers(template: MessageTemplate) {
    let numbers = Array(101...110)
    let message = template.filled(with: numbers)
    let used = message.split { !$0.isNumber }.compactMap { Int($0) }.filter { numbers.contains($0) }
    #expect(used == Array(numbers.prefix(template.numberCount)))
  }

  // Scripts match these codes, so they may never change.
  @Test func everyMessageHasItsCode() {
    let codes = Dictionary(grouping: MessageTemplate.allCases) { $0.code.rawValue }
    let expected: [String: [MessageTemplate]] = [
      "delete-and-reload": [.deleteAndReload],
      "delete-and-move": [.deleteAndMoveItem, .deleteAndMoveSection],
      "delete-out-of-range": [
        .deleteMissingSection, .deleteMissingItem, .deleteFromMissingSection,
      ],
      "insert-and-move": [.insertAndMoveItem, .insertAndMoveSection],
      "insert-out-of-range": [
        .insertMissingSection, .insertMissingItem, .insertIntoMissingSection,
      ],
      "move-out-of-range": [
        .moveMissingSection, .moveSectionToMissing, .moveMissingItem, .moveFromMissingSection,
        .moveToMissingItem, .moveToMissingSection,
      ],
      "conflicting-moves": [
        .sectionMovedTwice, .itemMovedTwice, .sectionsMovedToOne, .itemsMovedToOne,
      ],
      "invalid-section-count": [.sectionCount],
      "invalid-item-count": [.itemCount],
      "scroll-out-of-range": [.scrollToMissingItem, .scrollToMissingSection, .scrollToInvalidPath],
      "missing-section": [.countOfMissingSection],
      "stale-attributes": [.staleAttributes],
      "nil-attributes": [.missingAttributes],
      "supplementary-moved": [.supplementaryMoved],
      "duplicate-identifiers": [.duplicateItems, .duplicateSections],
      "negative-size": [.negativeSize],
      "zero-item-size": [.zeroItemSize],
      "oversize-item": [.undefinedFlow],
      "layout-loop": [.layoutLoop],
      "index-out-of-range": [.indexOutOfRange],
      "empty-group": [.emptyGroup],
      "repeated-element-kind": [.repeatedElementKind],
      "insets-on-estimated-axis": [.insetsOnEstimatedAxis],
      "no-room": [.noRoom],
    ]
    #expect(codes == expected)
  }

  @Test func theLongMessageHasACodeOfItsOwn() {
    #expect(judge([], from: [4], to: [1]).failure?.code == .invalidBatchUpdates)
    #expect(judge([], from: [1], to: [4]).failure?.code == .invalidItemCount)
  }

  @Test func onlyAWrongCountIsAboutCounts() {
    #expect(judge([], from: [1], to: [1, 1]).failure?.isAboutCounts == true)
    #expect(judge([], from: [1], to: [2]).failure?.isAboutCounts == true)
    #expect(judge([.delete(item(0, 1))], from: [1], to: [0]).failure?.isAboutCounts == false)
  }
}
