import CollectionKit
import Testing

/// How flow pins is inferred.
///
/// Each section here is 250 long: a header of 20, one item of 200 and a footer of 30.
struct FlowPinningTests: FlowSuite {
  private func show(pinsHeaders: Bool = false, pinsFooters: Bool = false) -> LayoutRig {
    let layout = flow(size(100, 200))
    layout.headerReferenceSize = size(0, 20)
    layout.footerReferenceSize = size(0, 30)
    layout.sectionHeadersPinToVisibleBounds = pinsHeaders
    layout.sectionFootersPinToVisibleBounds = pinsFooters
    return LayoutRig(layout, counts: [1, 1, 1], width: 100, height: 100)
  }

  @Test func aHeaderFollowsTheTopUntilItMeetsItsFooter() {
    let rig = show(pinsHeaders: true)
    rig.scroll(to: 60)
    #expect(rig.header(0) == "0,60 100x20")
    #expect(rig.footer(0) == "0,220 100x30")

    rig.scroll(to: 210)
    #expect(rig.header(0) == "0,200 100x20")
    #expect(rig.header(1) == "0,250 100x20")
  }

  @Test func aFooterFollowsTheBottomUntilItMeetsItsHeader() {
    let rig = show(pinsFooters: true)
    #expect(rig.footer(0) == "0,70 100x30")

    rig.scroll(to: 180)
    #expect(rig.footer(0) == "0,220 100x30")
    #expect(rig.footer(1) == "0,270 100x30")
  }

  @Test func pinnedViewsStayInsideTheContentInsets() {
    let rig = show(pinsHeaders: true, pinsFooters: true)
    rig.view.contentInset = insets(15, 0, 5, 0)
    rig.scroll(to: 60)
    #expect(rig.header(0) == "0,75 100x20")
    #expect(rig.footer(0) == "0,125 100x30")
  }

  @Test func aScrollInvalidatesOnlyThePinnedViews() {
    let rig = show(pinsHeaders: true)
    let moved = rig.view.bounds.offsetBy(dx: 0, dy: 200)
    let context = rig.view.collectionViewLayout.invalidationContext(forBoundsChange: moved)
    #expect(
      context.invalidatedSupplementaryIndexPaths == [
        UICollectionView.elementKindSectionHeader: [[0, 0], [1, 0]]
      ])
    #expect(
      (context as? UICollectionViewFlowLayoutInvalidationContext)?.invalidateFlowLayoutAttributes
        == false)
  }

  @Test func withNothingPinnedAScrollInvalidatesNothing() {
    let rig = show()
    let moved = rig.view.bounds.offsetBy(dx: 0, dy: 200)
    #expect(!rig.view.collectionViewLayout.shouldInvalidateLayout(forBoundsChange: moved))
  }
}
