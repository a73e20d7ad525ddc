import CollectionKit
import Reports
import TestSupport
import Testing

@MainActor
struct FlawTests {
  private nonisolated static let fallibleLayouts = ["waterfall", "mosaic"]

  @Test(
    arguments: fallibleLayouts,
    [
      "stale-cache", "duplicate-attributes", "content-too-small", "ignores-resize",
      "missing-in-rect", "missing-item-attributes", "inconsistent-attributes",
      "needless-invalidation",
    ])
  func checkFindsEachFlawAndNoOther(layout: String, flaw: String) {
    #expect(Desk("layout \(layout); set flaw \(flaw)").run("check").codes == [flaw])
  }

  @Test(arguments: fallibleLayouts)
  func aLayoutThatInvalidatesWhenAskedNeverSettles(layout: String) {
    #expect(Desk("data 3; layout \(layout)").run("set flaw layout-loop").codes == ["layout-loop"])
  }

  @Test(arguments: fallibleLayouts)
  func takingAFlawAwayLeavesNoTraceOfIt(layout: String) {
    let desk = Desk("data 9; layout \(layout); set flaw duplicate-attributes; add; set flaw none")
    #expect(desk.run("check").codes == [])
  }

  // The last of five items is not the lowest in either layout.
  @Test(arguments: [
    ("waterfall", "content-too-small", 594), ("waterfall", "content-too-small-zero", 0),
    ("mosaic", "content-too-small", 0), ("mosaic", "content-too-small-last", 500),
  ])
  func theContentIsTooSmallInTwoWays(layout: String, flaw: String, height: Int) {
    let desk = Desk("resize 400x300; data 5; size B 100x900; layout \(layout); set flaw \(flaw)")
    #expect(desk.state.contentSize.height == CGFloat(height))
  }

  @Test func fuzzShrinksAFailure() throws {
    let desk = Desk("data 30; add; scroll by 9; layout mosaic; set flaw ignores-resize")
    var shrunk: [String]?
    if case .audit(_, let script) = desk.run("fuzz").answer { shrunk = script }
    let script = try #require(shrunk)

    #expect(script.count <= 5)
    #expect(Desk().run(script.joined(separator: "\n")).codes == ["ignores-resize"])
  }

  @Test func fuzzReportsAFailureInItsOwnSetUp() {
    #expect(Desk("data none; set sectionInset 1e9").run("fuzz 3").codes == ["limit"])
  }
}
