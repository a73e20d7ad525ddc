import CollectionKit
import Testing

/// UIKit's words are from public logs, some of which give only the start.
struct CompositionalMessageTests: CompositionalSuite {
  // github.com/LiveContainer/LiveContainer/issues/1414
  @Test func insetsThatLeaveNoRoomAreAnException() {
    let group = row(item())
    group.contentInsets = insets(0, 200, 0, 200)
    let issue = show(group, count: 1).issues.first
    let opening = """
      There is no room for this NSCollectionLayoutGroup to fit into its parent group or section, \
      or it has no room for any subitems itself.
      """
    #expect(issue?.message.hasPrefix(opening) == true)
    #expect(issue?.severity == .exception)
  }

  @Test func aSubitemLongerThanItsGroupHasNoRoom() {
    let rig = show(row(item(.absolute(400))), count: 1)
    #expect(rig.codes == ["no-room"])
    #expect(
      rig.issues.first?.detail
        == "In section 0: A subitem needs 400 along its group, which has 300.")
  }

  @Test func spacingThatTakesTheWholeGroupLeavesNoRoom() {
    let rig = show(row(of: item(), count: 3, spacing: 150), count: 1)
    #expect(rig.codes == ["no-room"])
    #expect(
      rig.issues.first?.detail == "In section 0: The spacing between 3 subitems takes all of 300.")
  }

  @Test func aGroupNeedsASubitem() {
    let expected = ["At least 1 subitem is required for a group"]
    #expect(show(row(), count: 1).messages == expected)
    #expect(show(row(of: item(), count: 0), count: 1).messages == expected)
  }

  @Test func anElementKindCannotRepeatAndIsReportedOnce() {
    let section = NSCollectionLayoutSection(group: row(item()))
    section.boundarySupplementaryItems = [boundary("title", .top), boundary("title", .bottom)]
    let exceptions = show(section, counts: [1, 1]).issues.filter { $0.severity == .exception }
    #expect(
      exceptions.map(\.message) == [
        "Every supplementary must have a unique elementKind: duplicates detected: (title)"
      ])
  }

  @Test func insetsOnAnEstimatedAxisAreLoggedAndIgnored() {
    let padded = item(.fractionalWidth(1), .estimated(40))
    padded.contentInsets = insets(5, 10, 5, 10)
    let rig = show(row(padded), count: 1)
    #expect(
      rig.messages == [
        "Attempting to add contentInsets to an item's dimension along an estimated axis"
      ])
    #expect(rig.issues.first?.severity == .warning)
    #expect(rig.frames() == ["10,0 280x40"])
  }

  @Test func onlyAnEmptySectionMayHaveNoDefinition() {
    #expect(LayoutRig(UICollectionViewCompositionalLayout { _, _ in nil }, counts: [0]).codes == [])
    #expect(
      LayoutRig(UICollectionViewCompositionalLayout { _, _ in nil }, counts: [1]).codes == [
        "nil-section"
      ])
  }
}
