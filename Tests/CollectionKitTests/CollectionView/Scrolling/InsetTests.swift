import CollectionKit
import Testing

@MainActor
struct InsetTests {
  typealias Behavior = UIScrollView.ContentInsetAdjustmentBehavior

  let safeArea = UIEdgeInsets(top: 50, left: 10, bottom: 30, right: 20)

  @Test func contentAtItsStartStaysThereWhenTheInsetChanges() {
    let app = SpyApp.showing([10])
    app.view.contentInset.top = 64
    #expect(app.view.contentOffset.y == -64)
  }

  @Test func scrolledContentDoesNotMoveWhenTheInsetChanges() {
    let app = SpyApp.showing([10])
    app.scroll(to: 200)
    app.view.contentInset.top = 64
    #expect(app.view.contentOffset.y == 200)
  }

  /// Apple documents each behaviour under `UIScrollView.ContentInsetAdjustmentBehavior`.
  @Test(
    arguments: [
      (.never, 10, UIEdgeInsets.zero),
      (.always, 1, UIEdgeInsets(top: 50, left: 10, bottom: 30, right: 20)),
      (.automatic, 1, UIEdgeInsets(top: 50, left: 0, bottom: 30, right: 0)),
      (.scrollableAxes, 10, UIEdgeInsets(top: 50, left: 0, bottom: 30, right: 0)),
      (.scrollableAxes, 1, UIEdgeInsets.zero),
    ] as [(Behavior, Int, UIEdgeInsets)])
  func theSafeAreaJoinsTheAdjustedInset(behavior: Behavior, rows: Int, expected: UIEdgeInsets) {
    let app = SpyApp(counts: [rows])
    app.view.contentInsetAdjustmentBehavior = behavior
    app.view.safeAreaInsets = safeArea
    app.view.layoutIfNeeded()
    #expect(app.view.adjustedContentInset == expected)
  }

  @Test func anAxisThatAlwaysBouncesCountsAsScrollable() {
    let app = SpyApp(counts: [1])
    app.view.contentInsetAdjustmentBehavior = .scrollableAxes
    app.view.alwaysBounceVertical = true
    app.view.alwaysBounceHorizontal = true
    app.view.safeAreaInsets = safeArea
    #expect(app.view.adjustedContentInset == safeArea)
  }

  @Test func theContentInsetAndTheSafeAreaAddUp() {
    let app = SpyApp.showing([10])
    app.view.safeAreaInsets = safeArea
    app.view.contentInset.top = 5
    #expect(app.view.adjustedContentInset.top == 55)
    #expect(app.view.contentOffset.y == -55)
  }

  @Test func aNewSafeAreaInvalidatesALayoutThatIgnoresBounds() {
    let app = SpyApp.showing([10])
    app.view.safeAreaInsets = safeArea
    app.view.layoutIfNeeded()
    #expect(app.record.calls(to: "prepare").count == 1)
  }
}
