import CollectionKit
import Testing

@testable import Layouts

struct ListHeightsTests {
  @Test(arguments: 1...18)
  func positionsAreTheSumsOfAPlainArray(count: Int) {
    var heights = ListHeights(count: count, estimate: 44)
    var plain = Array(repeating: CGFloat(44), count: count)

    // The rows are set out of order, several times each, and some to 0.
    for step in 0..<(3 * count) {
      let row = step * 7 % count
      plain[row] = CGFloat(step % 5 * 30)
      heights.setHeight(plain[row], of: row)

      let sums = (0...count).map { plain[..<$0].reduce(0, +) }
      #expect((0...count).map { heights.top(of: $0) } == sums)
      #expect((0..<count).map { heights.height(of: $0) } == plain)
    }
  }

  @Test(arguments: [(-5, 0), (0, 0), (9, 0), (10, 2), (29, 3), (30, nil)] as [(Int, Int?)])
  func aPositionIsNeverInAnEmptyRow(y: Int, row: Int?) {
    var heights = ListHeights(count: 4, estimate: 10)
    heights.setHeight(0, of: 1)
    #expect(heights.row(at: CGFloat(y)) == row)
  }

  @Test func aSpanHasARowToSpareAtEachEnd() {
    let heights = ListHeights(count: 10, estimate: 10)

    #expect(heights.rows(from: 35, to: 55) == 2..<7)
    #expect(heights.rows(from: -50, to: 500) == 0..<10)
    #expect(ListHeights(count: 0, estimate: 10).rows(from: 0, to: 50).isEmpty)
  }
}
