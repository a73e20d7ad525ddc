import TestSupport
import Testing

@MainActor
struct SnapshotTests {
  /// Every ordering of every subset of A, B and X, except the empty one.
  nonisolated static let targets = [
    "A", "B", "X", "A B", "B A", "A X", "X A", "B X", "X B",
    "A B X", "A X B", "B A X", "B X A", "X A B", "X B A",
  ]

  @Test(arguments: targets)
  func applyingAndRunningTheDiffBothReachTheSnapshot(target: String) {
    let wanted = [target.split(separator: " ").map(String.init)]

    let applied = Desk("data 3")
    #expect(applied.run("apply \(target)").codes == [])
    #expect(applied.ids == wanted)

    let typed = Desk("data 3")
    #expect(typed.run(typed.text("diff \(target)")).codes == [])
    #expect(typed.ids == wanted)
  }

  @Test func itemsAndSectionsMoveTogether() {
    let desk = Desk("data names a: P Q | b: R")
    #expect(desk.run("apply b: Q R* N | c: P | a:").codes == [])
    #expect(desk.ids == [["Q", "R", "N"], ["P"], []])
    #expect(desk.run("expect consistent").isOK)
  }

  @Test(arguments: [
    ("18", "batch reconfigure 0.0 delete 0.1 end"),
    ("14", "batch reload 0.0 end batch delete 0.1 end"),
  ])
  func newContentIsReconfiguredOrElseReloadedApart(version: String, batches: String) {
    #expect(Desk("set ios \(version); data 2").prose("diff A*") == batches)
  }

  @Test(arguments: [
    (
      "apply P P", "Fatal: supplied item identifiers are not unique. Duplicate identifiers: {( P )}"
    ),
    (
      "apply a: | a:",
      "Fatal: supplied section identifiers are not unique. Duplicate identifiers: {( a )}"
    ),
  ])
  func aRepeatedIdentifierThrows(command: String, message: String) {
    #expect(Desk().run(command).diagnostics.map(\.message) == [message])
  }

  @Test func theSwiftForItemsRemovesDescendingThenInsertsAscending() {
    #expect(
      statements(of: Desk("data 3").text("diff swift C A* X")) == [
        "collectionView.reconfigureItems(at: [IndexPath(item: 0, section: 0)])",
        "let item0_2 = sections[0].remove(at: 2)",
        "sections[0].remove(at: 1)",
        "sections[0].insert(item0_2, at: 0)",
        #"sections[0].insert("X", at: 2)"#,
        "collectionView.deleteItems(at: [IndexPath(item: 1, section: 0)])",
        "collectionView.moveItem(at: IndexPath(item: 2, section: 0), to: IndexPath(item: 0, section: 0))",
        "collectionView.insertItems(at: [IndexPath(item: 2, section: 0)])",
      ])
  }

  @Test func theSwiftForSectionsMakesASectionBeforeItsItems() {
    #expect(
      statements(of: Desk("data names a: P | b: Q").text("diff swift b: Q | c: R")) == [
        "sections.remove(at: 0)",
        "sections.insert([], at: 1)",
        #"sections[1].insert("R", at: 0)"#,
        "collectionView.deleteSections([0])",
        "collectionView.insertSections([1])",
        "collectionView.insertItems(at: [IndexPath(item: 0, section: 1)])",
      ])
  }

  @Test func theSameSnapshotNeedsNoCode() {
    #expect(Desk("data 2").prose("diff swift A B") == "// Nothing changes.")
  }

  /// The lines inside one `performBatchUpdates`, without the comments.
  private func statements(of code: String) -> [String] {
    let lines = code.split(separator: "\n").dropFirst().dropLast()
    return lines.map { String($0.drop { $0 == " " }) }.filter { !$0.hasPrefix("//") }
  }
}
