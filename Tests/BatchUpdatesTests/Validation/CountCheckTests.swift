import BatchUpdates
import Testing

/// Where a log gives no counts, the smallest that fit it are used.
struct CountCheckTests {
  private func sectionMessage(after: Int, before: Int, inserted: Int = 0, deleted: Int = 0)
    -> String
  {
    """
    Invalid update: invalid number of sections. The number of sections contained in the \
    collection view after the update (\(after)) must be equal to the number of sections contained \
    in the collection view before the update (\(before)), plus or minus the number of sections \
    inserted or deleted (\(inserted) inserted, \(deleted) deleted).
    """
  }

  private func itemMessage(
    section: Int = 0, after: Int, before: Int, inserted: Int = 0, deleted: Int = 0,
    movedIn: Int = 0,
    movedOut: Int = 0
  ) -> String {
    """
    Invalid update: invalid number of items in section \(section). The number of items contained \
    in an existing section after the update (\(after)) must be equal to the number of items \
    contained in that section before the update (\(before)), plus or minus the number of items \
    inserted or deleted from that section (\(inserted) inserted, \(deleted) deleted) and plus or \
    minus the number of items moved into or out of that section (\(movedIn) moved in, \
    \(movedOut) moved out).
    """
  }

  // github.com/DeclarativeHub/Bond/issues/282
  @Test func aDeletedSectionMustGo() {
    let verdict = judge([.delete(section(0))], from: [1], to: [0], iOS: 12)
    #expect(verdict.failure?.message == sectionMessage(after: 1, before: 1, deleted: 1))
  }

  // github.com/QuickBlox/quickblox-ios-sdk/issues/248
  @Test func anInsertedSectionMustAppear() {
    let verdict = judge([.insert(section(0))], from: [1], to: [1], iOS: 12)
    #expect(verdict.failure?.message == sectionMessage(after: 1, before: 1, inserted: 1))
  }

  // github.com/onmyway133/DeepDiff/issues/56
  @Test func aWrongSectionCountNeverFallsBack() {
    let verdict = judge([.insert(item(1, 0))], from: [1], to: [1, 1], iOS: 15)
    #expect(verdict.failure?.message == sectionMessage(after: 2, before: 1))
    #expect(!verdict.fallsBack)
  }

  // github.com/dotnet/maui/issues/26647
  @Test func tooManySectionsGetTheShortMessageOnNewSystemsToo() {
    let verdict = judge([], from: Array(repeating: 1, count: 8), to: Array(repeating: 1, count: 13))
    #expect(verdict.failure?.message == sectionMessage(after: 13, before: 8))
  }

  // github.com/zhangao0086/DKImagePickerController/issues/579
  @Test func anEmptyBatchIsCheckedToo() {
    let verdict = judge([], from: [48], to: [47], iOS: 12)
    #expect(verdict.failure?.message == itemMessage(after: 47, before: 48))
  }

  // github.com/lxcid/LXReorderableCollectionViewFlowLayout/issues/102
  @Test func theLowestWrongSectionIsNamed() {
    let verdict = judge(
      [.delete(item(1, 0)), .insert(item(2, 0))], from: [1, 1, 1], to: [1, 1, 1], iOS: 12)
    #expect(verdict.failure?.message == itemMessage(section: 1, after: 1, before: 1, deleted: 1))
    #expect(verdict.failure?.origins == [0])
  }

  // github.com/Haneke/Haneke/issues/96
  @Test func aReloadCountsAsAnInsertAndADelete() {
    let verdict = judge([.reload(item(0, 0))], from: [4], to: [5], iOS: 12)
    #expect(verdict.failure?.message == itemMessage(after: 5, before: 4, inserted: 1, deleted: 1))
  }

  // The CrashByInvalidUpdate example of github.com/AndyM129/AMKCategories
  @Test func aReloadWithNoCellIsDropped() {
    let verdict = judge([.reload(item(0, 5))], from: [3, 3], to: [5, 3], iOS: 16, 5)
    #expect(verdict.failure?.message == itemMessage(after: 5, before: 3))
    #expect(verdict.plan.droppedReloads == [0])
  }

  @Test func onlyAReloadWithALiveCellIsKept() {
    let reloads: [Update] = [.reload(item(0, 0)), .reload(item(0, 1))]
    let plan = Batch(reloads, before: [2], after: [2], liveCells: [item(0, 1)]).validate().plan
    #expect(plan.droppedReloads == [0])
    #expect(plan.reloads.map(\.source) == [item(0, 1)])
  }

  @Test func onlyAMoveBetweenSectionsCountsAsInOrOut() {
    let updates: [Update] = [.move(item(0, 0), to: item(1, 0)), .move(item(0, 1), to: item(0, 0))]
    #expect(
      judge(updates, from: [3, 1], to: [3, 2]).failure?.message
        == itemMessage(after: 3, before: 3, movedOut: 1))
    #expect(
      judge(updates, from: [3, 1], to: [2, 3]).failure?.message
        == itemMessage(section: 1, after: 3, before: 1, movedIn: 1))
  }

  @Test func aSectionIsNamedByItsNewIndex() {
    let verdict = judge([.delete(section(0))], from: [1, 2], to: [3])
    #expect(verdict.failure?.message == itemMessage(section: 0, after: 3, before: 2))
  }

  @Test func aReloadedSectionMayHoldAnyCountAndCountsBothWays() {
    #expect(judge([.reload(section(0))], from: [1], to: [9]).failure == nil)
    #expect(
      judge([.reload(section(0))], from: [1], to: [1, 1]).failure?.message
        == sectionMessage(after: 2, before: 1, inserted: 1, deleted: 1))
  }

  // The fallback is recorded on iOS 15. That it starts at 13 is inferred.
  @Test(arguments: [
    ("12", false), ("13", true), ("15", true), ("16.3", true), ("16.4", false), ("18", false),
  ])
  func aWrongItemCountFallsBackOnSomeVersions(text: String, fallsBack: Bool) throws {
    let version = try #require(SystemVersion(text))
    let verdict = Batch([.reload(item(0, 0))], before: [10], after: [20], version: version)
      .validate()
    #expect(verdict.failure?.message == itemMessage(after: 20, before: 10, inserted: 1, deleted: 1))
    #expect(verdict.fallsBack == fallsBack)
  }

  // github.com/lionheart/openradar-mirror/issues/4993
  @Test func theOrderOfTheCallsDoesNotMatter() {
    let inserts = (5...7).map { Update.insert(item(0, $0)) }
    let deletes = (0...2).map { Update.delete(item(0, $0)) }
    #expect(judge(inserts + deletes, from: [8], to: [8], iOS: 12).failure == nil)
    #expect(judge(deletes + inserts, from: [8], to: [8], iOS: 12).failure == nil)
  }

  // Tests/IGListAdapterUpdaterTests.m of github.com/Instagram/IGListKit
  @Test func sectionsCanBeReplacedAndMovedAtOnce() {
    let replace: [Update] = [.delete(section(0)), .insert(section(0))]
    #expect(judge(replace, from: [1], to: [1]).failure == nil)
    #expect(judge(replace + [.insert(section(1))], from: [1], to: [1, 1]).failure == nil)

    let shuffle: [Update] = [
      .delete(section(1)), .insert(section(0)), .move(section(0), to: section(1)),
    ]
    #expect(judge(shuffle, from: [1, 1, 1], to: [2, 1, 1]).failure == nil)
  }
}
