import CollectionKit
import Testing

@testable import Layouts

struct SectionTableTests {
  @Test(arguments: [[], [0], [3], [2, 3], [0, 0, 2], [2, 0, 0, 1, 0]])
  func numbersFollowTheOrderOfThePaths(counts: [Int]) {
    let table = SectionTable(counts: counts)
    let paths = counts.enumerated().flatMap { section, count in
      (0..<count).map { IndexPath(item: $0, section: section) }
    }

    #expect(table.counts == counts)
    #expect(table.total == paths.count)
    #expect(paths.map { table.number(of: $0) } == Array(paths.indices))
    #expect(paths.indices.map { table.indexPath(of: $0) } == paths)
  }

  @Test(arguments: [(0, 2), (0, -1), (0, NSNotFound), (1, 0), (3, 0), (-1, 0)])
  func aMissingItemHasNoNumber(section: Int, item: Int) {
    let table = SectionTable(counts: [2, 0, 1])
    #expect(table.number(of: IndexPath(item: item, section: section)) == nil)
  }

  @Test(arguments: 0...9)
  func aBinarySearchFindsWhatAScanFinds(count: Int) {
    let range = 5..<(5 + count)
    for threshold in 3...16 {
      let scanned = range.first { $0 >= threshold } ?? range.upperBound
      #expect(range.firstPassing { $0 >= threshold } == scanned)
    }
  }
}
