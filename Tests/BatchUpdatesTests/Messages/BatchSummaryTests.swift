import BatchUpdates
import Testing

/// The long message of iOS 16.4 and later. Its words are recorded; when it is chosen is inferred.
struct BatchSummaryTests {
  private func lines(_ verdict: Verdict) -> [String] {
    (verdict.failure?.message ?? "").split(separator: "\n").map(String.init)
  }

  private func opening(_ conjunction: String) -> String {
    """
    Invalid batch updates detected: the number of sections and/or items returned by the data \
    source before \(conjunction) after performing the batch updates are inconsistent with the updates.
    """
  }

  // forums.developer.apple.com/forums/thread/728797
  @Test func tooFewItemsListBothCountsAndEveryUpdate() {
    let path = item(0, 27384)
    let verdict = judge([.delete(path), .insert(path)], from: [27386], to: [27385], iOS: 16, 5)
    #expect(
      lines(verdict) == [
        opening("and/or"),
        "Data source before updates = { 1 section with item counts: [27386] }",
        "Data source after updates = { 1 section with item counts: [27385] }",
        "Updates = [",
        "\tDelete item (0 - 27384),",
        "\tInsert item (0 - 27384)",
        "]",
      ])
  }

  // github.com/xmartlabs/XLPagerTabStrip/issues/859
  @Test func laterSystemsSayBeforeAndAfter() {
    let message = lines(judge([], from: [4], to: [1], iOS: 18))
    #expect(message.first == opening("and"))
    #expect(message.suffix(2) == ["Updates = [", "]"])
  }

  // github.com/dotnet/maui/issues/28113
  @Test func everySectionsCountIsListed() {
    let counts = [2, 3, 1, 1, 5]
    let message = lines(judge([.insert(item(3, 0))], from: counts, to: counts))
    #expect(
      message.contains(
        "Data source after updates = { 5 sections with item counts: [2, 3, 1, 1, 5] }"))
    #expect(message.contains("\tInsert item (3 - 0)"))
  }

  // github.com/GetStream/stream-chat-swift/issues/2848
  @Test func reloadsAreListedAsDeletesDescendingThenInsertsAscending() {
    let reloads = (0...12).map { Update.reload(item(0, $0)) }
    let listed = lines(judge(reloads, from: [21], to: [20], iOS: 16, 5)).dropFirst(4)
    let deletes = (0...12).reversed().map { "\tDelete item (0 - \($0))," }
    let inserts = (0...3).map { "\tInsert item (0 - \($0))," }
    #expect(Array(listed.prefix(17)) == deletes + inserts)
  }

  // The words for a move are not recorded.
  @Test func movesComeBetweenDeletesAndInserts() {
    let updates: [Update] = [
      .insert(section(1)), .move(item(0, 0), to: item(0, 1)), .delete(item(0, 3)),
    ]
    let listed = lines(judge(updates, from: [4], to: [2, 2])).dropFirst(4)
    #expect(
      listed == [
        "\tDelete item (0 - 3),", "\tMove item (0 - 0) to (0 - 1),", "\tInsert section 1", "]",
      ])
  }

  @Test func itemsThatMoveOutOfADeletedSectionAreStillExpected() {
    let updates: [Update] = [.delete(section(0)), .move(item(0, 0), to: item(0, 0))]
    #expect(lines(judge(updates, from: [3, 1], to: [1])).first == opening("and"))
  }

  @Test func itemsThatMoveIntoAnInsertedSectionAreNotExpectedTwice() {
    let updates: [Update] = [.insert(section(2)), .move(item(0, 0), to: item(2, 0))]
    // The total is right, but one item has strayed from section 0 to section 1.
    let failure = judge(updates, from: [2, 1], to: [0, 2, 1]).failure
    #expect(failure?.template == .itemCount)
    #expect(failure?.summary == nil)
  }

  @Test func olderSystemsHaveNoLongMessage() {
    let failure = judge([], from: [4], to: [1], iOS: 16, 3).failure
    #expect(failure?.template == .itemCount)
    #expect(failure?.summary == nil)
  }
}
