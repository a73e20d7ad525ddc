import TestSupport
import Testing

@MainActor
struct ExpectationTests {
  let desk = Desk("data names a: P Q | R; set headerReferenceSize 0x30; tap Q")

  @Test(arguments: [
    "frame P 0 30 50 50", "frame P 0.004 30 50 50", "frame header 1 0 80 375 30",
    "visible P Q R", "visible 0.0..0.1 1.0", "showing R", "selected Q", "content 375x160",
    "bounds 375x667", "offset 0 0", "items a: P Q | R", "items P Q | R", "consistent",
    "setting itemSize 50x50", "layout flow",
  ])
  func aTrueExpectationPasses(expectation: String) {
    #expect(desk.run("expect \(expectation)").codes == [])
  }

  @Test(arguments: [
    ("frame P 0.02 30 50 50", "the frame of 0.0 is 0,30 50x50, not 0.02,30 50x50"),
    ("visible P", "the visible items are 0.0..0.1 1.0, not P"),
    ("selected none", "the selected items are 0.1, not none"),
    ("showing 0.5", "what is visible is 0.0..0.1 1.0, not anything with 0.5"),
    ("content 375x10", "the content size is 375x160, not 375x10"),
    ("bounds 1x1", "the view's size is 375x667, not 1x1"),
    ("offset 0 5", "the offset is 0,0, not 0,5"),
    ("items b: P Q | R", "the items are a: P Q | R, not b: P Q | R"),
    ("items Q P | R", "the items are a: P Q | R, not Q P | R"),
    ("setting itemSize 9x9", "itemSize is 50x50, not 9x9"),
    ("layout circle", "the layout is flow, not circle"),
  ])
  func aFalseOneSaysWhatIsThereInstead(expectation: String, message: String) {
    let report = desk.run("expect \(expectation)")
    #expect(report.codes == ["expectation"])
    #expect(report.diagnostics.map(\.message) == [message])
  }

  @Test(arguments: [
    ("model add", "the view's count is [2, 1], not the model's [2, 2]"),
    ("model move P 0.1", "the cell at 0.0 is P, not Q"),
  ])
  func aModelChangedBehindTheViewIsInconsistent(edit: String, message: String) {
    #expect(desk.run("\(edit); expect consistent").diagnostics.map(\.message) == [message])
  }
}
