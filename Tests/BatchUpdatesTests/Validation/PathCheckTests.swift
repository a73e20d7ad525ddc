import BatchUpdates
import Testing

/// Messages that UIKit has logged. Where a log gives no counts, the smallest that fit are used.
struct RecordedPathCheckTests {
  // github.com/nek023/QBImagePicker/issues/88
  @Test func anItemCannotBeDeletedAndReloaded() {
    let verdict = judge(
      [.delete(item(0, 94)), .reload(item(0, 94))], from: [95], to: [94], iOS: 12)
    #expect(
      verdict.failure?.message
        == "attempt to delete and reload the same index path (\(printed(0, 94)))")
    #expect(verdict.failure?.origins == [0, 1])
  }

  // github.com/xamarin/Xamarin.Forms/issues/9817
  @Test func aDeleteCountsInTheStateBefore() {
    let verdict = judge([.delete(item(3, 9))], from: [1, 1, 1, 9], to: [1, 1, 1, 9], iOS: 15)
    #expect(
      verdict.failure?.message
        == "attempt to delete item 9 from section 3 which only contains 9 items before the update")
  }

  // github.com/onmyway133/DeepDiff/issues/54
  @Test func aReloadAtItsNewIndexFailsAsADelete() {
    let inserts = (0..<20).map { Update.insert(item(0, $0)) }
    let verdict = judge(inserts + [.reload(item(0, 20))], from: [20], to: [40], iOS: 15)
    #expect(
      verdict.failure?.message
        == "attempt to delete item 20 from section 0 which only contains 20 items before the update"
    )
    #expect(verdict.failure?.origins == [20])
  }

  // github.com/osteslag/Changeset/issues/11
  @Test func anInsertAndAMoveCannotShareADestination() {
    let updates: [Update] = [.insert(item(0, 0)), .move(item(0, 1), to: item(0, 0))]
    #expect(
      judge(updates, from: [2], to: [3], iOS: 12).failure?.message
        == "attempt to perform an insert and a move to the same index path (\(printed(0, 0)))")
  }

  // forums.developer.apple.com/forums/thread/80812
  @Test func theInsertThatAnItemReloadHidesCanCollideWithAMove() {
    let updates: [Update] = [
      .delete(item(0, 1)), .move(item(0, 0), to: item(0, 1)), .move(item(0, 3), to: item(0, 0)),
      .reload(item(0, 2)),
    ]
    let failure = judge(updates, from: [4], to: [3], iOS: 12).failure
    #expect(
      failure?.message
        == "attempt to perform an insert and a move to the same index path (\(printed(0, 1)))")
    #expect(failure?.origins == [1, 3])
  }

  // github.com/Instagram/IGListKit/issues/690
  @Test func theInsertThatASectionReloadHidesCanCollideWithAMove() {
    let updates: [Update] = [
      .move(section(2), to: section(4)), .reload(section(3)), .delete(section(4)),
      .insert(section(2)),
    ]
    let counts = [1, 1, 1, 1, 1]
    #expect(
      judge(updates, from: counts, to: counts, iOS: 12).failure?.message
        == "attempt to perform an insert and a move to the same section (4)")
  }

  // The words of the next three are from public logs; the numbers are not.
  @Test func anItemCannotBeDeletedAndMoved() {
    let updates: [Update] = [.delete(item(0, 1)), .move(item(0, 1), to: item(0, 0))]
    #expect(
      judge(updates, from: [3], to: [2]).failure?.message
        == "attempt to perform a delete and a move from the same index path (\(printed(0, 1)))")
  }

  @Test func anItemInsertCountsInTheStateAfter() {
    #expect(
      judge([.insert(item(1, 4))], from: [1, 2], to: [1, 3]).failure?.message
        == "attempt to insert item 4 into section 1, but there are only 3 items in section 1 after the update"
    )
  }

  @Test func aSectionInsertCountsInTheStateAfter() {
    #expect(
      judge([.insert(section(3))], from: [1], to: [1, 1]).failure?.message
        == "attempt to insert section 3 but there are only 2 sections after the update")
  }
}

/// No public log shows these messages, or the order of the checks. Both are inferred.
struct InferredPathCheckTests {
  /// The message for a batch that leaves two sections, of 3 and 4 items, as they are.
  private func message(_ updates: Update...) -> String? {
    judge(updates, from: [3, 4], to: [3, 4]).failure?.message
  }

  @Test func aMissingSectionCannotBeDeletedOrReloaded() {
    let expected = "attempt to delete section 5, but there are only 2 sections before the update"
    #expect(message(.delete(section(5))) == expected)
    #expect(message(.reload(section(5))) == expected)
  }

  @Test func aMissingSectionHasNoItemsToDeleteOrInsert() {
    #expect(
      message(.delete(item(5, 1)))
        == "attempt to delete item 1 from section 5, but there are only 2 sections before the update"
    )
    #expect(
      message(.insert(item(5, 1)))
        == "attempt to insert item 1 into section 5, but there are only 2 sections after the update"
    )
  }

  @Test func aMovedSectionCannotBeDeletedOrReloaded() {
    let move = Update.move(section(1), to: section(0))
    let expected = "attempt to perform a delete and a move from the same section (1)"
    #expect(message(.delete(section(1)), move) == expected)
    #expect(message(.reload(section(1)), move) == expected)
  }

  @Test func aSectionThatIsDeletedAndReloadedPrintsNSNotFoundAsItsItem() {
    #expect(
      message(.delete(section(1)), .reload(section(1)))
        == "attempt to delete and reload the same index path (\(printed(1, .max)))")
  }

  @Test func bothEndsOfASectionMoveMustExist() {
    #expect(
      message(.move(section(5), to: section(0)))
        == "attempt to move section 5, but there are only 2 sections before the update")
    #expect(
      message(.move(section(0), to: section(5)))
        == "attempt to to move section 0 to section 5, but there are only 2 sections after the update"
    )
  }

  @Test func theSourceOfAnItemMoveMustExist() {
    #expect(
      message(.move(item(5, 1), to: item(0, 0))) == """
        attempt to move index path (\(printed(5, 1))) from a section that does not exist - \
        there are only 2 sections before the update
        """)
    #expect(
      message(.move(item(1, 7), to: item(0, 0))) == """
        attempt to move index path (\(printed(1, 7))) that does not exist - \
        there are only 4 items in section 1 before the update
        """)
  }

  @Test func theDestinationOfAnItemMoveMustExist() {
    #expect(
      message(.move(item(0, 2), to: item(5, 1))) == """
        attempt to move index path (\(printed(0, 2))) to index path (\(printed(5, 1))) \
        in section that does not exist - there are only 2 sections after the update
        """)
    #expect(
      message(.move(item(0, 2), to: item(1, 7))) == """
        attempt to move index path (\(printed(0, 2))) to index path (\(printed(1, 7))) \
        that does not exist - there are only 4 items in section 1 after the update
        """)
  }

  @Test func twoItemMovesCannotShareAnEnd() {
    #expect(
      message(.move(item(0, 0), to: item(0, 1)), .move(item(0, 0), to: item(0, 2)))
        == "attempt to move item at index path \(printed(0, 0)) to both \(printed(0, 1)) and \(printed(0, 2))"
    )
    #expect(
      message(.move(item(0, 1), to: item(0, 2)), .move(item(0, 0), to: item(0, 2)))
        == "attempt to move both item at index path \(printed(0, 0)) and \(printed(0, 1)) to \(printed(0, 2))"
    )
  }

  @Test func twoSectionMovesCannotShareAnEnd() {
    #expect(
      message(.move(section(1), to: section(0)), .move(section(1), to: section(1)))
        == "attempt to move section 1 to both section 0 and section 1")
    #expect(
      message(.move(section(1), to: section(0)), .move(section(0), to: section(0)))
        == "attempt to move both section 0 and section 1 to section 0")
  }

  @Test func theHighestDeleteIsCheckedFirstThenTheLowestInsertThenMoves() {
    let move = Update.move(item(0, 9), to: item(0, 0))
    let inserts: [Update] = [.insert(item(0, 8)), .insert(item(0, 6))]
    let deletes: [Update] = [.delete(item(0, 5)), .delete(item(0, 7))]
    #expect(judge([move] + inserts + deletes, from: [2], to: [2]).failure?.origins == [4])
    #expect(judge([move] + inserts, from: [2], to: [2]).failure?.origins == [2])
  }

  @Test func sectionMovesAreCheckedBeforeItemMoves() {
    let updates: [Update] = [.move(item(0, 9), to: item(0, 0)), .move(section(5), to: section(0))]
    #expect(judge(updates, from: [2], to: [2]).failure?.origins == [1])
  }

  @Test func aDeleteInADeletedSectionIsNotChecked() {
    #expect(
      judge([.delete(section(0)), .delete(item(0, 9))], from: [1, 1], to: [1]).failure == nil)
  }

  @Test func anInsertInAnInsertedSectionIsCheckedThenDiscarded() {
    let inRange = judge([.insert(section(1)), .insert(item(1, 2))], from: [1], to: [1, 3])
    #expect(inRange.failure == nil)
    #expect(inRange.plan.inserts.map(\.path) == [section(1)])

    let outOfRange = judge([.insert(section(1)), .insert(item(1, 3))], from: [1], to: [1, 3])
    #expect(outOfRange.failure?.template == .insertMissingItem)
  }

  @Test(arguments: [Update.reload(item(0, 0)), .move(item(0, 0), to: item(0, 1))])
  func aRepeatedReloadOrMoveCountsOnce(update: Update) {
    let verdict = judge([update, update], from: [2], to: [2])
    #expect(verdict.failure == nil)
    #expect(verdict.plan.moves.count + verdict.plan.reloads.count == 1)
  }
}
