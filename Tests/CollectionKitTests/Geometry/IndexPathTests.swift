import CollectionKit
import Testing

struct IndexPathTests {
  @Test func theSectionComesFirstAndARowIsAnItem() {
    var path = IndexPath(row: 2, section: 1)
    #expect(Array(path) == [1, 2])

    path.row += 5
    path.section = 3
    #expect(path == IndexPath(item: 7, section: 3))
  }

  @Test func aMissingPartIsNotFound() {
    #expect(IndexPath(index: 4).item == NSNotFound)
    #expect(IndexPath().section == NSNotFound)
  }

  @Test func theObjectiveCClassHasTheSameParts() {
    let paths = [
      NSIndexPath(row: 2, section: 1), NSIndexPath(forItem: 2, inSection: 1),
      NSIndexPath(forRow: 2, inSection: 1),
    ]
    #expect(paths.map(\.section) == [1, 1, 1])
    #expect(paths.map(\.row) == [2, 2, 2])
  }
}
