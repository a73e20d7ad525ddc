import BatchUpdates
import Testing

struct ValueTests {
  @Test func aSectionSortsAboveItsItemsAndBelowTheNextSection() {
    #expect([item(1, 0), section(0), item(0, 7)].sorted() == [item(0, 7), section(0), item(1, 0)])
  }

  @Test(arguments: [item(0, 2), item(0, -1), item(1, 0), item(2, 0), section(2), section(-1)])
  func aPathOutsideTheCountsDoesNotExist(path: ItemPath) {
    #expect(!path.exists(in: [2, 0]))
  }

  @Test func anEmptySectionExists() {
    #expect(section(1).exists(in: [2, 0]))
  }

  @Test func updatesAreSpelledAsTheyAreTyped() {
    #expect(Update.delete(item(0, 1)).description == "delete 0.1")
    #expect(Update.insert(section(2)).description == "insert section 2")
    #expect(Update.reload(item(1, 0)).description == "reload 1.0")
    #expect(Update.move(item(0, 1), to: item(2, 3)).description == "move 0.1 2.3")
    #expect(Update.move(section(0), to: section(2)).description == "move section 0 2")
  }

  @Test(arguments: [("15", "15"), ("16.4", "16.4"), ("17.0.3", "17")])
  func aVersionIsReadWithoutItsPatchNumber(text: String, spelled: String) {
    #expect(SystemVersion(text)?.description == spelled)
  }

  @Test(arguments: ["", ".", "16.", ".4", "x", "16.x", "-1", "100", "1.2.3.4"])
  func otherTextIsNoVersion(text: String) {
    #expect(SystemVersion(text) == nil)
  }

  @Test func behaviourChangesAtItsVersion() {
    #expect(SystemVersion(12, 5).throwsOnBadAttributes)
    #expect(!SystemVersion(13).throwsOnBadAttributes)
    #expect(!SystemVersion(14, 8).canReconfigure)
    #expect(SystemVersion(15).canReconfigure)
  }

  @Test(arguments: 3...9) func theSearchFindsTheFirstIndexThatPasses(first: Int) {
    #expect((3..<9).partitionPoint { $0 >= first } == first)
  }
}
