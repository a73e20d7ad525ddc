import CollectionKit
import Reports
import TestSupport
import Testing

@MainActor
struct StoriesLayoutTests {
  @Test(arguments: [60, 100, 333], [0, 5, 20])
  func squaresFillTheHeightInsideTheInsets(height: Int, inset: Int) {
    let desk = Desk("resize 100%x\(height); data 3; layout stories")
    desk.run("set sectionInset \(inset) 0 \(inset) 0")

    let side = height - 2 * inset
    let expected = (0..<3).map { CGRect(x: $0 * (side + 10), y: inset, width: side, height: side) }
    expectFrames(desk.cellFrames, toBe: expected)
  }

  @Test func whyGivesTheSideBeforeFlowsOwnSteps() {
    let desk = Desk("resize 100%x100; data 2; layout stories; set sectionInset 5 0 5 0")

    #expect(desk.steps(why: "0.1").first?.contains("less its vertical insets is 90,") == true)
    #expect(desk.steps(why: "content").count > 1)
  }
}
