import CollectionKit
import Reports
import TestSupport
import Testing

@MainActor
struct ColumnsLayoutTests {
  @Test(arguments: [200, 375, 615, 616, 1024], [100, 300])
  func columnsDivideTheWidthInsideTheMargins(viewWidth: Int, minimum: Int) {
    let desk = Desk("resize \(viewWidth)x600; data 3; layout columns")
    desk.run("set minimumColumnWidth \(minimum)")

    let available = viewWidth - 2 * 8
    let columnWidth = available / max(1, available / minimum)
    let size = CGSize(width: columnWidth, height: 70)
    #expect(desk.cellFrames.map(\.size) == [size, size, size])
  }

  @Test func aRotationMakesRoomForASecondColumn() {
    // The width inside the margins is 651, which makes two columns of 325.
    let desk = Desk("data 3; layout columns; rotate")
    #expect(desk.frames() == ["0,10 325x70", "342,10 325x70", "0,90 325x70"])
  }

  @Test func whyGivesTheDivisionBeforeFlowsOwnSteps() {
    let desk = Desk("resize 716x600; data 3; layout columns")
    let steps = desk.steps(why: "0.0")

    #expect(steps.first == "The view's width less its layout margins leaves 700.")
    #expect(steps.contains { $0.hasPrefix("Columns = max(1, floor(700 / 300)) = 2, so") })
    #expect(steps.count > 2)
    #expect(desk.steps(why: "content").count > 1)
  }
}
