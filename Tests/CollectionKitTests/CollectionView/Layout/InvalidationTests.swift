import CollectionKit
import Testing

/// Where a test says "recorded on iOS 26.1", the source is github.com/Vercantez/openuikit.
@MainActor
struct InvalidationTests {
  let layout = SpyLayout()

  @Test func invalidatingSendsAContextAtOnceAndPreparesLater() {
    let app = SpyApp.showing([3], layout: layout)
    layout.invalidateLayout()
    #expect(app.record.entries == ["invalidateLayout", "invalidateWithContext"])
  }

  @Test func threeInvalidationsShareOnePrepare() {
    let app = SpyApp.showing([3], layout: layout)
    for _ in 0..<3 {
      layout.invalidateLayout()
    }
    app.view.layoutIfNeeded()

    #expect(app.record.calls(to: "invalidateWithContext").count == 3)
    #expect(app.record.calls(to: "prepare").count == 1)
  }

  @Test func aPlainInvalidationKeepsTheCounts() throws {
    let app = SpyApp.showing([3], layout: layout)
    layout.invalidateLayout()
    app.view.layoutIfNeeded()

    let context = try #require(layout.contexts.last)
    #expect(!context.invalidateEverything)
    #expect(!context.invalidateDataSourceCounts)
    #expect(app.record.calls(to: "numberOfSections").isEmpty)
  }

  /// Recorded on iOS 26.1.
  @Test func aContextWithPathsDropsOnlyThoseAttributes() {
    layout.headerHeight = 20
    let app = SpyApp.showing([3], layout: layout)
    let context = UICollectionViewLayoutInvalidationContext()
    context.invalidateItems(at: [[0, 1]])
    context.invalidateSupplementaryElements(ofKind: SpyLayout.header, at: [[0, 0]])

    layout.invalidateLayout(with: context)
    app.view.layoutIfNeeded()

    let asked = app.record.calls(to: "itemAttributes", "supplementaryAttributes", "elementsInRect")
    #expect(asked == ["itemAttributes 0.1", "supplementaryAttributes 0.0"])
  }

  /// Recorded on iOS 26.1.
  @Test func adjustmentsAreDeltasThatApplyAtOnce() {
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 100)
    let context = UICollectionViewLayoutInvalidationContext()
    context.contentOffsetAdjustment.y = 30
    context.contentSizeAdjustment.height = 50

    layout.invalidateLayout(with: context)

    #expect(app.view.contentOffset.y == 130)
    #expect(app.view.contentSize.height == 1050)
  }

  /// Recorded on iOS 26.1.
  @Test func theViewsOwnInvalidationGoesThroughThePlainMethod() {
    let app = SpyApp.showing([3], layout: layout)
    app.view.reloadData()
    let calls = app.record.calls(to: "invalidateLayout", "invalidateWithContext")
    #expect(calls == ["invalidateLayout", "invalidateWithContext"])
  }

  @Test func aNewInsetOrMarginInvalidatesAndTheSameOneDoesNot() {
    let app = SpyApp.showing([3], layout: layout)
    app.view.contentInset.bottom = 10
    app.view.contentInset.bottom = 10
    #expect(app.record.calls(to: "invalidateWithContext").count == 1)

    app.view.layoutMargins.left = 30
    #expect(app.record.calls(to: "invalidateWithContext").count == 2)
  }

  @Test func theViewMakesContextsOfTheLayoutsOwnClass() {
    final class OwnContext: UICollectionViewLayoutInvalidationContext {}
    final class OwnLayout: SpyLayout {
      override class var invalidationContextClass: AnyClass { OwnContext.self }
    }
    let layout = OwnLayout()
    let app = SpyApp.showing([3], layout: layout)
    app.view.reloadData()
    #expect(layout.contexts.last is OwnContext)
  }

  @Test func reloadingRetiresEveryViewAtOnceAndLeavesTheRestToThePass() {
    let app = SpyApp.showing([2], layout: layout)
    app.view.reloadData()

    #expect(app.record.calls(to: "didEndDisplaying").count == 2)
    #expect(app.record.calls(to: "prepare", "numberOfSections", "cellForItem").isEmpty)
    #expect(app.view.visibleCells.isEmpty)
    #expect(layout.contexts.last?.invalidateEverything == true)
    #expect(layout.contexts.last?.invalidateDataSourceCounts == true)
  }

  @Test func reloadingShowsTheNewDataWithNoUpdateHooks() {
    let app = SpyApp.showing([2], layout: layout)
    app.items = [["x", "y", "z"]]
    app.view.reloadData()
    app.view.layoutIfNeeded()

    #expect(app.visibleItems == ["x", "y", "z"])
    #expect(
      app.record.calls(to: "prepareForUpdates", "initialAttributes", "finalAttributes").isEmpty)
  }
}
