import BatchUpdates
import Testing

/// Batches that pass UIKit's checks, and that public bug reports show doing harm later.
struct HazardTests {
  private func expectHazard(
    _ kind: Hazard.Kind, in updates: [Update], from before: [Int], to after: [Int],
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    let verdict = judge(updates, from: before, to: after)
    #expect(verdict.failure == nil, sourceLocation: sourceLocation)
    #expect(verdict.plan.hazards.map(\.kind) == [kind], sourceLocation: sourceLocation)
    #expect(verdict.plan.hazards.map(\.origins) == [[0, 1]], sourceLocation: sourceLocation)
  }

  @Test func anItemDeletedTwiceCountsTwice() {
    expectHazard(.deletedTwice, in: [.delete(item(0, 1)), .delete(item(0, 1))], from: [3], to: [1])
  }

  @Test func anItemInsertedTwiceCountsTwice() {
    expectHazard(
      .insertedTwice, in: [.insert(item(0, 1)), .insert(item(0, 1))], from: [1], to: [3])
  }

  @Test func anItemChangesInAMovedSection() {
    let move = Update.move(section(0), to: section(1))
    expectHazard(
      .changeInMovedSection, in: [move, .delete(item(0, 0))], from: [2, 5], to: [5, 1])
    expectHazard(
      .changeInMovedSection, in: [move, .insert(item(1, 0))], from: [2, 5], to: [5, 3])
  }

  @Test func anItemMovesOutOfADeletedSection() {
    let updates: [Update] = [.delete(section(0)), .move(item(0, 0), to: item(0, 0))]
    expectHazard(.moveOutOfDeletedSection, in: updates, from: [1, 1], to: [2])
  }

  @Test func anItemMovesIntoAnInsertedSection() {
    let updates: [Update] = [.insert(section(1)), .move(item(0, 0), to: item(1, 0))]
    expectHazard(.moveIntoInsertedSection, in: updates, from: [2], to: [1, 1])
  }

  // github.com/lionheart/openradar-mirror/issues/21097
  @Test func anItemLeavesASectionThatMovesOntoItself() {
    let stay = Update.move(section(0), to: section(0))
    let kind = Hazard.Kind.itemLeavesSectionMovedOntoItself
    expectHazard(kind, in: [stay, .move(item(0, 0), to: item(1, 0))], from: [2, 1], to: [1, 2])
    expectHazard(kind, in: [stay, .delete(item(0, 0))], from: [2], to: [1])
  }

  @Test func changesBesideAMovedSectionAreHarmless() {
    let updates: [Update] = [
      .move(section(0), to: section(1)), .delete(item(2, 0)), .insert(item(2, 1)),
    ]
    let verdict = judge(updates, from: [1, 1, 2], to: [1, 1, 2])
    #expect(verdict.failure == nil)
    #expect(verdict.plan.hazards.isEmpty)
  }
}
