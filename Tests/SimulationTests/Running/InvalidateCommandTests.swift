import TestSupport
import Testing

@MainActor
struct InvalidateCommandTests {
  @Test func invalidationsInOneRunLoopShareOnePrepare() {
    let report = Desk("data 3").run("runloop; invalidate; invalidate; invalidate; end")
    #expect(report.count(of: .prepare) == 1)
  }

  @Test func invalidatingAnItemAsksForItAlone() {
    let report = Desk("data 3").run("invalidate 0.1")
    #expect(report.count(of: .itemAttributes) == 1)
    #expect(report.count(of: .elementsInRect) == 0)
  }

  @Test(arguments: [("invalidate", 3), ("invalidate metrics", 3), ("invalidate attributes", 0)])
  func onlyMetricsAskTheDelegateAgain(command: String, calls: Int) {
    #expect(Desk("data 3; size all 60x60").run(command).count(of: .sizeForItem) == calls)
  }

  @Test func onlyAFlowLayoutHasMetrics() {
    #expect(Desk("data 3; layout circle").run("invalidate metrics").codes == ["not-applicable"])
  }
}
