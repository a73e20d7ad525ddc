import CollectionKit
import Testing

/// Headers, footers, insets and the content size.
struct FlowSectionTests: FlowSuite {
  private func layoutWithHeadersAndFooters() -> UICollectionViewFlowLayout {
    let layout = flow(size(80, 40), inset: insets(4, 12, 6, 12))
    layout.headerReferenceSize = size(0, 30)
    layout.footerReferenceSize = size(0, 20)
    return layout
  }

  // Probe D
  @Test func aSectionIsHeaderInsetLinesInsetFooter() {
    let rig = LayoutRig(layoutWithHeadersAndFooters(), counts: [3, 2])
    #expect(rig.header(0) == "0,0 375x30")
    #expect(rig.origins(inSection: 0) == ["12,34", "102.5,34", "192.5,34"])
    #expect(rig.footer(0) == "0,80 375x20")
    #expect(rig.header(1) == "0,100 375x30")
    #expect(rig.origins(inSection: 1) == ["12,134", "102.5,134"])
    #expect(rig.footer(1) == "0,180 375x20")
    #expect(rig.view.contentSize.height == 200)
  }

  // Probe J
  @Test func anEmptySectionKeepsItsHeaderFooterAndInsets() {
    let rig = LayoutRig(layoutWithHeadersAndFooters(), counts: [1, 0, 1])
    #expect(rig.header(1) == "0,100 375x30")
    #expect(rig.footer(1) == "0,140 375x20")
    #expect(rig.frame(2, 0) == "12,194 80x40")
    #expect(rig.view.contentSize.height == 260)
  }

  // Probe N
  @Test func aHeightOfZeroMeansNoHeader() {
    let layout = flow(size(80, 40))
    layout.footerReferenceSize = size(0, 12)
    let rig = LayoutRig(layout, counts: [2])
    #expect(rig.header(0) == nil)
    #expect(rig.footer(0) == "0,40 375x12")
  }

  // Main.storyboard of altstoreio/AltStore
  @Test func aFootersWidthIsIgnoredAndNoLineSpacingComesBeforeIt() {
    let layout = flow(size(375, 60), lineSpacing: 15)
    layout.footerReferenceSize = size(50, 60.5)
    #expect(LayoutRig(layout, counts: [2]).footer(0) == "0,135 375x60.5")
  }

  @Test func headersLieAboveCellsAndNoOtherKindExists() {
    let rig = LayoutRig(layoutWithHeadersAndFooters(), counts: [1])
    #expect(rig.supplementary(UICollectionView.elementKindSectionHeader, 0)?.zIndex == 10)
    #expect(rig.view.layoutAttributesForItem(at: [0, 0])?.zIndex == 0)
    #expect(rig.supplementary("badge", 0) == nil)
    #expect(rig.header(1) == nil)
  }

  @Test func aHorizontalHeaderTakesItsWidthAndSpansTheHeight() {
    let layout = flow(size(50, 100), direction: .horizontal)
    layout.headerReferenceSize = size(30, 7)
    let rig = LayoutRig(layout, counts: [1], height: 100)
    #expect(rig.header(0) == "0,0 30x100")
    #expect(rig.origins() == ["30,0"])
  }

  // golden/collection_sections.layout.json of Vercantez/openuikit
  @Test func theDelegateCanGiveEachSectionItsOwnFooter() {
    let sections = [24, 24, 0].map {
      FlowSectionsDelegate.Section(inset: insets(6, 16, 12, 16), headerHeight: 30, footerHeight: $0)
    }
    let rig = LayoutRig(
      flow(size(80, 64)), counts: [3, 0, 5], delegate: FlowSectionsDelegate(sections))
    #expect((0..<3).map { rig.header($0) } == ["0,0 375x30", "0,136 375x30", "0,208 375x30"])
    #expect((0..<3).map { rig.footer($0) } == ["0,112 375x24", "0,184 375x24", nil])
    #expect(rig.origins(inSection: 2) == ["16,244", "147.5,244", "279,244", "16,318", "147.5,318"])
  }

  @Test func theDelegateCanGiveEachSectionItsOwnSpacingAndInsets() {
    // Three of 100 fill 300 with no spacing. In 260 with a spacing of 30 there is room for two.
    let delegate = FlowSectionsDelegate([
      .init(lineSpacing: 1, interitemSpacing: 0),
      .init(inset: insets(5, 20, 0, 20), lineSpacing: 7, interitemSpacing: 30),
    ])
    let rig = LayoutRig(flow(size(100, 10)), counts: [4, 3], width: 300, delegate: delegate)
    #expect(rig.origins(inSection: 0) == ["0,0", "100,0", "200,0", "0,11"])
    #expect(rig.origins(inSection: 1) == ["20,26", "180,26", "20,43"])
  }

  // Tests/IGListAdapterTests.m of Instagram/IGListKit
  @Test func sectionsFollowEachOtherDirectly() {
    let layout = flow(size(100, 10), lineSpacing: 0, interitemSpacing: 0)
    let rig = LayoutRig(layout, counts: [1, 2, 3, 4, 5, 6], width: 100, height: 100)
    #expect(rig.frame(2, 0) == "0,30 100x10")
    #expect(rig.view.contentSize.height == 210)
  }

  // Tests/IGListAdapterTests.m of Instagram/IGListKit
  @Test func contentInsetsAlongTheScrollAxisMoveTheOffsetAndNoFrame() {
    let layout = flow(size(100, 10), lineSpacing: 0, interitemSpacing: 0, direction: .horizontal)
    let rig = LayoutRig(layout, counts: [100], width: 100, height: 100) {
      $0.contentInset = insets(0, 50, 0, 100)
    }
    #expect(rig.view.layoutAttributesForItem(at: [0, 99])?.frame.minX == 900)
    #expect(rig.view.contentOffset.x == -50)
  }

  @Test func contentInsetsAcrossTheScrollAxisNarrowTheLines() {
    let rig = LayoutRig(flow(size(100, 10)), counts: [3]) { $0.contentInset = insets(0, 50, 0, 25) }
    #expect(rig.origins() == ["0,0", "200,0", "0,20"])
    #expect(rig.contentSize == "300x30")
  }

  // Inferred. The margins are 8 more than the safe area.
  @Test(arguments: [
    (UICollectionViewFlowLayout.SectionInsetReference.fromContentInset, "5,0"),
    (.fromSafeArea, "44,0"),
    (.fromLayoutMargins, "52,0"),
  ])
  func sideInsetsAreMeasuredFromTheirReference(
    reference: UICollectionViewFlowLayout.SectionInsetReference, origin: String
  ) {
    let layout = flow(inset: insets(0, 5, 0, 5))
    layout.sectionInsetReference = reference
    let rig = LayoutRig(layout, counts: [1], width: 852) { view in
      view.contentInset = insets(0, 20, 0, 20)
      view.safeAreaInsets = insets(0, 59, 0, 59)
    }
    #expect(rig.origins() == [origin])
  }

  // Inferred.
  @Test func rightToLeftMirrorsTheFrames() {
    let layout = flow(size(100, 60), inset: insets(0, 15, 0, 0))
    let rig = LayoutRig(layout, counts: [2]) { $0.semanticContentAttribute = .forceRightToLeft }
    #expect(rig.origins() == ["260,0", "130,0"])
  }
}
