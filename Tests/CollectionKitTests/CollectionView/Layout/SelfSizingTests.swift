import CollectionKit
import Testing

/// The order of the self-sizing calls and the limit of 100 rounds come from public logs.
@MainActor
struct SelfSizingTests {
  let layout = SpyLayout()

  private func app(counts: [Int], heights: [String: CGFloat]) -> SpyApp {
    let app = SpyApp(counts: counts, layout: layout)
    app.preferredHeights = heights.mapValues { height in { _ in height } }
    app.view.layoutIfNeeded()
    return app
  }

  @Test func aCellThatWantsAnotherSizeInvalidatesTheLayout() {
    layout.acceptsPreferredSizes = true
    let app = app(counts: [1], heights: ["a0": 60])

    let calls = app.record.entries.drop { $0 != "cellForItem 0.0" }.prefix(5)
    #expect(
      Array(calls) == [
        "cellForItem 0.0", "measure 0.0", "shouldInvalidateForPreferred 0.0",
        "contextForPreferred 0.0", "invalidateWithContext",
      ])
    #expect(app.cell(at: [0, 0])?.frame.height == 60)
  }

  @Test func aCellThatFitsAsksNothingOfTheLayout() {
    layout.acceptsPreferredSizes = true
    let app = app(counts: [1], heights: ["a0": 100])
    #expect(app.record.calls(to: "shouldInvalidateForPreferred").isEmpty)
  }

  @Test func theViewNeverAppliesAPreferredSizeItself() {
    let app = app(counts: [1], heights: ["a0": 60])
    #expect(app.record.calls(to: "shouldInvalidateForPreferred").count == 1)
    #expect(app.record.calls(to: "contextForPreferred").isEmpty)
    #expect(app.cell(at: [0, 0])?.frame.height == 100)
  }

  @Test func onePrepareFollowsARoundOfCells() {
    layout.acceptsPreferredSizes = true
    let app = app(counts: [3], heights: ["a0": 60, "a1": 70, "a2": 80])
    #expect(app.record.calls(to: "contextForPreferred").count == 3)
    #expect(app.record.calls(to: "prepare").count == 2)
    #expect(app.view.contentSize.height == 210)
  }

  @Test func cellsThatShrinkBringMoreOnScreenInTheSamePass() {
    layout.acceptsPreferredSizes = true
    let app = app(counts: [10], heights: ["a0": 50, "a1": 50, "a2": 50])
    #expect(app.visibleItems == ["a0", "a1", "a2", "a3", "a4"])
  }

  /// The message is quoted in github.com/hackiftekhar/IQKeyboardManager, issue 2157.
  @Test func aCellThatNeverSettlesIsALayoutLoop() throws {
    layout.acceptsPreferredSizes = true
    let app = SpyApp(counts: [1], layout: layout)
    app.preferredHeights["a0"] = { $0 + 1 }
    app.view.layoutIfNeeded()

    let issue = try #require(app.issues.first)
    #expect(issue.severity == .exception)
    #expect(issue.code == "layout-loop")
    #expect(issue.message.contains("is stuck in a recursive layout loop."))
    #expect(app.record.calls(to: "prepare").count == 100)
  }

  /// The source is github.com/dotnet/maui, pull request 35668.
  @Test func scrollingToAnItemAimsOnceSoItMissesAmongEstimates() {
    layout.acceptsPreferredSizes = true
    let app = app(counts: [50], heights: ["a29": 160])

    app.view.scrollToItem(at: [0, 30], at: .bottom, animated: false)
    app.view.layoutIfNeeded()

    #expect(app.view.bounds.maxY == 3100)
    #expect(app.view.layoutAttributesForItem(at: [0, 30])?.frame.maxY == 3160)
  }
}
