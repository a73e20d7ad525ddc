import CollectionKit
import Testing

@MainActor
struct ScrollingTests {
  let layout = SpyLayout()

  @Test func theLayoutIsAskedWhileTheBoundsAreStillTheOldOnes() {
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 40)
    app.scroll(to: 90)
    #expect(layout.boundsWhenAsked.map(\.minY) == [0, 40])
  }

  @Test func theSameOffsetAgainMakesNoCall() {
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 0)
    #expect(app.record.entries.isEmpty)
  }

  @Test func aLayoutThatSaysNoIsLeftAlone() {
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 40)
    #expect(app.record.calls(to: "contextForBounds", "invalidateWithContext", "prepare").isEmpty)
    #expect(app.record.calls(to: "didScroll").count == 1)
  }

  /// Recorded on iOS 26.1 by github.com/Vercantez/openuikit.
  @Test func aLayoutThatSaysYesIsInvalidatedBeforeTheDelegateHears() {
    layout.invalidatesOnBoundsChange = true
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 40)

    #expect(
      Array(app.record.entries.prefix(6)) == [
        "shouldInvalidateForBounds", "contextForBounds", "invalidateLayout",
        "invalidateWithContext", "didScroll", "prepare",
      ])
  }

  @Test func aNewSizeKeepsTheOffset() {
    layout.invalidatesOnBoundsChange = true
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 450)

    app.view.frame.size = CGSize(width: 300, height: 200)
    app.view.layoutIfNeeded()

    #expect(app.view.contentOffset.y == 450)
    #expect(app.cell(at: [0, 5])?.frame.width == 300)
  }

  @Test func aNewSizeClampsAnOffsetThatNoLongerFits() {
    layout.invalidatesOnBoundsChange = true
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 700)

    app.view.frame.size.height = 600
    app.view.layoutIfNeeded()

    #expect(app.view.contentOffset.y == 400)
  }

  @Test func aLayoutThatSaysNoKeepsItsOldWidth() {
    let app = SpyApp.showing([10], layout: layout)
    app.view.frame.size.width = 300
    app.view.layoutIfNeeded()
    #expect(app.cell(at: [0, 0])?.frame.width == 200)
  }

  /// Row 10 lies from 1000 to 1100, in a view 300 high with insets of 20 and 40.
  @Test(
    arguments: [
      (.top, 980), (.centeredVertically, 910), (.bottom, 840), ([], 840),
    ] as [(UICollectionView.ScrollPosition, CGFloat)])
  func scrollingToAnItemMindsTheInsets(position: UICollectionView.ScrollPosition, offset: CGFloat) {
    let app = SpyApp.showing([20], layout: layout)
    app.view.contentInset = UIEdgeInsets(top: 20, left: 0, bottom: 40, right: 0)
    app.view.scrollToItem(at: [0, 10], at: position, animated: false)
    #expect(app.view.contentOffset == CGPoint(x: 0, y: offset))
  }

  /// Item 10 lies from 600 to 650, in a view 200 wide.
  @Test(
    arguments: [
      (.left, 600), (.centeredHorizontally, 525), (.right, 450),
    ] as [(UICollectionView.ScrollPosition, CGFloat)])
  func scrollingToAnItemSideways(position: UICollectionView.ScrollPosition, offset: CGFloat) {
    let flow = UICollectionViewFlowLayout()
    flow.scrollDirection = .horizontal
    let app = SpyApp.showing([20], layout: flow, size: CGSize(width: 200, height: 60))
    app.view.scrollToItem(at: [0, 10], at: position, animated: false)
    #expect(app.view.contentOffset == CGPoint(x: offset, y: 0))
  }

  @Test func scrollingToAnItemStopsAtTheEndsOfTheContent() {
    let app = SpyApp.showing([20], layout: layout)
    app.view.contentInset = UIEdgeInsets(top: 20, left: 0, bottom: 40, right: 0)

    app.view.scrollToItem(at: [0, 19], at: .top, animated: false)
    #expect(app.view.contentOffset.y == 1740)

    app.view.scrollToItem(at: [0, 0], at: .bottom, animated: false)
    #expect(app.view.contentOffset.y == -20)
  }

  @Test(arguments: [(top: 100.0, offset: 100.0), (top: 550, offset: 500), (top: 900, offset: 650)])
  func showingARectMovesAsLittleAsItCan(top: Double, offset: Double) {
    let app = SpyApp.showing([20], layout: layout)
    app.view.setContentOffset(CGPoint(x: 0, y: 500), animated: false)
    app.view.scrollRectToVisible(CGRect(x: 0, y: top, width: 10, height: 50), animated: false)
    #expect(app.view.contentOffset == CGPoint(x: 0, y: offset))
  }
}
