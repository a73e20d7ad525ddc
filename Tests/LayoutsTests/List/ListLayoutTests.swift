import CollectionKit
import Reports
import TestSupport
import Testing

// At font size 17 a line is 21 high. A cell adds 24 to its text, and a header 12.
@MainActor
struct ListLayoutTests {
  @Test func rowsStackAtTheirOwnHeightsOrTheEstimate() {
    let desk = Desk("resize 400x600; data 2 0 2; size A 9x70; text C Hi; layout list")
    #expect(desk.frames() == ["0,0 400x70", "0,70 400x44", "0,114 400x45", "0,159 400x44"])
  }

  @Test func aNamedSectionHasAHeaderAndEachSectionABackground() {
    let desk = Desk("resize 400x600; data names day: A B | night: C; layout list")
    let others = desk.elements().filter { !$0.key.isCell }

    let headers = others.filter { $0.key.category == .supplementaryView }
    #expect(headers.map(\.frame.spelled) == ["0,0 400x33", "0,121 400x33"])
    #expect(desk.elements("attrs header 1") == Array(headers.suffix(1)))

    let backgrounds = others.filter { $0.key.category == .decorationView }
    #expect(backgrounds.map(\.frame.spelled) == ["0,0 400x121", "0,121 400x77"])
    #expect(backgrounds.map(\.zIndex) == [-1, -1])
  }

  @Test func anEmptySectionHasNoBackground() {
    #expect(Desk("data 1 0 1; layout list").elements().count { !$0.key.isCell } == 2)
  }

  @Test(arguments: [("ltr", [0, 100]), ("rtl", [100, 0])])
  func bubblesTakeTurnsAndMirror(direction: String, lefts: [Int]) {
    let desk = Desk("resize 400x600; data 2; layout list; set style bubble")
    desk.run("set layoutDirection \(direction)")
    #expect(desk.frames() == ["\(lefts[0]),0 300x44", "\(lefts[1]),44 300x44"])
  }

  @Test func aFixedHeightCutsTextShort() {
    let desk = Desk("data 2; text all Hi; layout list; set rowHeight 30")

    #expect(desk.cellFrames.map(\.height) == [30, 30])
    #expect(desk.elements("visible").count { $0.isTruncated } == 2)
  }

  @Test(arguments: [("scroll by -200", 200), ("set keepsPosition on; insert 0.0..0.4", 0)])
  func visibleRowsMoveOnlyAsFarAsTheyAreScrolled(command: String, distance: Int) throws {
    let desk = Desk("data 300; text all sample; layout list; scroll to 6000")
    let id = desk.elements("visible")[1].id
    func placeOnScreen() throws -> CGFloat {
      let row = try #require(desk.elements("visible").first { $0.id == id })
      return row.frame.minY - desk.state.bounds.minY
    }

    let before = try placeOnScreen()
    desk.run(command)
    #expect(try placeOnScreen() == before + CGFloat(distance))
  }

  @Test(arguments: [50.1, 33.3, 21.07], [44, 186.96])
  func fractionalHeightsSettle(height: Double, estimate: Double) throws {
    let desk = Desk("layout list; set estimatedRowHeight \(estimate); data 9")
    #expect(desk.run("size all 100x\(height)").codes == [])

    let last = try #require(desk.elements("visible").last)
    #expect(abs(last.frame.maxY - 9 * height) < 1e-9)
  }

  /// Two dictionaries with the same keys iterate in different orders, even in one process.
  @Test func theSameCommandsGiveTheSameFramesToTheBit() {
    let commands = """
      layout list; set estimatedRowHeight 186.96; data 60; size all random 20..90 seed 8
      scroll bottom; invalidate
      """
    let desks = (0..<8).map { _ in Desk(commands) }
    let frames = desks.map { $0.elements().map(\.frame) }
    #expect(frames.allSatisfy { $0 == frames[0] })
  }

  @Test func whySaysWhereAHeightCameFrom() {
    let desk = Desk("resize 400x600; data 3; size A 9x70; layout list")

    #expect(desk.steps(why: "0.0").contains("Its height, 70, is what its cell measured."))
    #expect(
      desk.steps(why: "0.2") == [
        "The rows and headers above it add up to 114. Measured: 1; the rest are estimates.",
        "Its height, 44, is the estimate: no cell has measured otherwise.",
        "It spans the content's width, 400.",
      ])
    #expect(desk.steps(why: "content").contains { $0.hasPrefix("They add up to 158,") })

    desk.run("set rowHeight 50; set style bubble")
    #expect(
      desk.steps(why: "0.0").contains { $0.hasPrefix("Its height, 50, is the fixed rowHeight") })
    #expect(desk.steps(why: "0.0").contains { $0.hasPrefix("A bubble is three quarters of 400") })
  }
}
