import CollectionKit
import Reports
import TestSupport
import Testing

@MainActor
struct MosaicLayoutTests {
  /// The tiles of each row of the pattern, in a view 300 wide, with the row's top at 0.
  private static let rows = [
    [(0, 0, 300, 200)],
    [(0, 0, 150, 200), (150, 0, 150, 200)],
    [(0, 0, 200, 200), (200, 0, 100, 100), (200, 100, 100, 100)],
    [(0, 0, 100, 100), (0, 100, 100, 100), (100, 0, 200, 200)],
  ].map { row in row.map { CGRect(x: $0.0, y: $0.1, width: $0.2, height: $0.3) } }

  @Test(arguments: 0...19)
  func eachSectionStartsThePatternOnANewRow(firstCount: Int) {
    let desk = Desk("resize 300x600; data \(firstCount) 5; layout mosaic")

    var expected: [CGRect] = []
    var top: CGFloat = 0
    for count in [firstCount, 5] {
      var remaining = count
      for row in Array(repeating: Self.rows, count: 3).joined() where remaining > 0 {
        expected += row.prefix(remaining).map { $0.offsetBy(dx: 0, dy: top) }
        remaining -= row.count
        top += 200
      }
    }

    expectFrames(desk.cellFrames, toBe: expected)
    #expect(desk.state.contentSize == CGSize(width: 300, height: top))
  }

  @Test func bothSearchesFindTheSameTiles() {
    let desk = Desk("data 200 0 90; layout mosaic")
    let found = desk.frames("attrs rect 0,4950 200x900")

    #expect(!found.isEmpty)
    #expect(desk.frames("set search linear; attrs rect 0,4950 200x900") == found)
  }

  @Test func aLinearSearchExaminesEveryFrame() throws {
    #expect(try framesExamined(by: "linear") == 5000)
  }

  @Test func aBinarySearchExaminesFewFrames() throws {
    // Two searches of 12 or 13 steps, and the nine tiles that are on screen.
    #expect((2 * 12 + 9...2 * 13 + 9).contains(try framesExamined(by: "binary")))
  }

  @Test func whyNamesTheTileAndItsRow() {
    let desk = Desk("resize 300x600; data 20; layout mosaic")
    #expect(
      desk.steps(why: "0.14") == [
        "Nine tiles fill four rows, then the pattern repeats. Item 14 is tile 5 of it.",
        "That puts it in row 6, which starts at 1200.",
        "It takes the bottom of the right third of a row 300 wide. Nothing is rounded.",
      ])
    #expect(desk.steps(why: "content").first?.hasPrefix("Rows: 10, each 200 high.") == true)
  }

  private func framesExamined(by search: String) throws -> Int {
    let desk = Desk("resize 300x700; data 5000; layout mosaic; scroll top")
    desk.run("set search \(search)")
    var tallies: [Tally] = []
    if case .stats(let answer) = desk.run("stats").answer { tallies = answer }
    return try #require(tallies.first { $0.name == "frames examined" }).last
  }
}
