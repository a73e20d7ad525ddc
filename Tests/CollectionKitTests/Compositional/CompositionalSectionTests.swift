import CollectionKit
import Testing

struct CompositionalSectionTests: CompositionalSuite {
  private func sectionWithPinnedEnds() -> NSCollectionLayoutSection {
    let section = NSCollectionLayoutSection(group: row(of: item(), count: 1))
    section.interGroupSpacing = 2
    section.boundarySupplementaryItems = [header(), footer()]
    for item in section.boundarySupplementaryItems { item.pinToVisibleBounds = true }
    return section
  }

  private func sectionWithBackground() -> NSCollectionLayoutSection {
    let section = NSCollectionLayoutSection(group: row(of: item(), count: 4, spacing: 8))
    section.interGroupSpacing = 8
    section.contentInsets = insets(16, 16, 16, 16)
    section.orthogonalScrollingBehavior = .continuous
    section.decorationItems = [.background(elementKind: "background")]
    return section
  }

  private func background(_ section: Int, in rig: LayoutRig) -> String? {
    layout(of: rig)?.layoutAttributesForDecorationView(ofKind: "background", at: [section, 0])?
      .frame.spelled
  }

  // Snapshot testListSection.1
  @Test func noGroupSpacingLiesBesideAHeaderOrFooter() {
    let rig = showAsInSnapshot(sectionWithPinnedEnds(), counts: [5])
    #expect(rig.header(0) == "0,0 375x24")
    #expect(rig.origins() == ["0,24", "0,66", "0,108", "0,150", "0,192"])
    #expect(rig.footer(0) == "0,232 375x24")
  }

  // Snapshot testListSection.2
  @Test func aPinnedFooterSitsAboveTheAdjustedBottom() {
    #expect(showAsInSnapshot(sectionWithPinnedEnds(), counts: [23]).footer(0) == "0,700 375x24")
  }

  // Snapshot testListSection.3
  @Test func anEmptySectionKeepsItsHeaderAndFooter() {
    let rig = showAsInSnapshot(sectionWithPinnedEnds(), counts: [0, 20])
    #expect(rig.header(0) == "0,0 375x24")
    #expect(rig.footer(0) == "0,24 375x24")
    #expect(rig.header(1) == "0,48 375x24")
    #expect(rig.frame(1, 0) == "0,72 375x40")
  }

  // Inferred from the footer. The first section's rows end at 232.
  @Test func aPinnedHeaderFollowsTheTopUntilItMeetsItsFooter() {
    let rig = show(sectionWithPinnedEnds(), counts: [5, 30])
    rig.scroll(to: 100)
    #expect(rig.header(0) == "0,100 300x24")
    rig.scroll(to: 220)
    #expect(rig.header(0) == "0,208 300x24")
  }

  // Snapshot testDecorationItem.1
  @Test func anOrthogonalSectionRunsSidewaysOverABackgroundAsWideAsTheView() {
    let rig = showAsInSnapshot(sectionWithBackground(), counts: [5])
    #expect(
      rig.frames().prefix(3) == ["16,16 87.67x40", "111.67,16 87.67x40", "207.33,16 87.67x40"])
    #expect(background(0, in: rig) == "0,0 375x72")
  }

  // Snapshot testDecorationItem.3
  @Test func anEmptySectionLosesItsInsetsAndBackground() {
    let rig = showAsInSnapshot(sectionWithBackground(), counts: [0, 20])
    #expect(background(0, in: rig) == nil)
    #expect(rig.frame(1, 0) == "16,16 87.67x40")
  }

  @Test func aBackgroundIsShrunkByItsOwnInsets() {
    let section = sectionWithBackground()
    section.orthogonalScrollingBehavior = .none
    section.decorationItems[0].contentInsets = insets(1, 2, 3, 4)
    // Two rows of 40, a spacing of 8 and insets of 16 make 120.
    #expect(background(0, in: show(section, counts: [5])) == "2,1 294x116")
  }

  @Test func boundaryItemsFollowTheSideInsetsUnlessToldNotTo() {
    let section = NSCollectionLayoutSection(group: row(item()))
    section.contentInsets = insets(5, 10, 0, 30)
    section.boundarySupplementaryItems = [header()]
    #expect(show(section, counts: [1]).header(0) == "10,0 260x24")
    #expect(show(section, counts: [1]).frames() == ["10,29 260x40"])

    section.supplementariesFollowContentInsets = false
    #expect(show(section, counts: [1]).header(0) == "0,0 300x24")
  }

  @Test func aBoundaryItemThatDoesNotExtendTheSectionLiesOverIt() {
    let section = NSCollectionLayoutSection(group: row(item()))
    section.boundarySupplementaryItems = [footer()]
    section.boundarySupplementaryItems[0].extendsBoundary = false
    let rig = show(section, counts: [1])
    #expect(rig.footer(0) == "0,16 300x24")
    #expect(rig.contentSize == "300x40")
  }

  @Test(arguments: [
    (NSRectAlignment.topLeading, "0,0"), (.top, "140,0"), (.topTrailing, "280,0"),
    (.leading, "0,15"),
    (.none, "140,15"), (.trailing, "280,15"), (.bottomLeading, "0,40"), (.bottom, "140,40"),
    (.bottomTrailing, "280,40"),
  ])
  func aBoundaryItemIsAligned(alignment: NSRectAlignment, origin: String) {
    let section = NSCollectionLayoutSection(group: row(item()))
    section.boundarySupplementaryItems = [
      .init(
        layoutSize: size(.absolute(20), .absolute(10)), elementKind: "mark", alignment: alignment)
    ]
    #expect(show(section, counts: [1]).supplementary("mark", 0)?.frame.origin.spelled == origin)
  }

  @Test func theLayoutsOwnBoundaryItemsSurroundEverySection() {
    let configuration = UICollectionViewCompositionalLayoutConfiguration()
    configuration.interSectionSpacing = 5
    configuration.boundarySupplementaryItems = [
      boundary("banner", .top), boundary("legal", .bottom, height: 10),
    ]
    let section = NSCollectionLayoutSection(group: row(item()))
    let layout = UICollectionViewCompositionalLayout(section: section, configuration: configuration)
    let rig = LayoutRig(layout, counts: [1, 1], width: 300)
    #expect(rig.frame(1, 0) == "0,69 300x40")
    #expect(rig.contentSize == "300x119")
    #expect(
      rig.view.visibleSupplementaryViews(ofKind: "legal").map(\.frame.spelled) == ["0,109 300x10"])
    #expect(
      layout.layoutAttributesForSupplementaryView(ofKind: "banner", at: [0])?.frame.spelled
        == "0,0 300x24")
  }

  @Test func aHorizontalLayoutStacksItsSectionsSideways() {
    let configuration = UICollectionViewCompositionalLayoutConfiguration()
    configuration.scrollDirection = .horizontal
    configuration.interSectionSpacing = 5
    let column = size(.absolute(60), .fractionalHeight(1))
    let section = NSCollectionLayoutSection(
      group: .vertical(layoutSize: column, subitem: item(), count: 2))
    let layout = UICollectionViewCompositionalLayout(
      sectionProvider: { _, _ in section }, configuration: configuration)
    let rig = LayoutRig(layout, counts: [3, 1], height: 100)
    #expect(rig.frames() == ["0,0 60x50", "0,50 60x50", "60,0 60x50"])
    #expect(rig.frame(1, 0) == "125,0 60x50")
    #expect(rig.contentSize == "185x100")
  }

  // The margins are 8 more than the safe area.
  @Test(arguments: [
    (UIContentInsetsReference.automatic, "50,0 200x40"), (.safeArea, "50,0 200x40"),
    (.none, "0,0 300x40"),
    (.layoutMargins, "58,0 184x40"),
  ])
  func aSectionIsInsetFromItsReference(reference: UIContentInsetsReference, frame: String) {
    let section = NSCollectionLayoutSection(group: row(item()))
    section.contentInsetsReference = reference
    let rig = LayoutRig(
      UICollectionViewCompositionalLayout(section: section), counts: [1], width: 300
    ) {
      $0.safeAreaInsets = UIEdgeInsets(top: 0, left: 50, bottom: 0, right: 50)
    }
    #expect(rig.frames() == [frame])
  }

  @Test func theProviderIsAskedAgainForANewWidth() {
    let layout = UICollectionViewCompositionalLayout { _, environment in
      let columns = Int(environment.container.effectiveContentSize.width / 100)
      return NSCollectionLayoutSection(group: row(of: item(), count: columns))
    }
    let rig = LayoutRig(layout, counts: [3], width: 200)
    #expect(rig.frame(0, 2) == "0,40 100x40")
    rig.resize(width: 330)
    #expect(rig.frame(0, 2) == "220,0 110x40")
  }

  // Inferred.
  @Test func rightToLeftMirrorsTheFrames() {
    let layout = UICollectionViewCompositionalLayout(
      section: .init(group: row(item(.absolute(80)))))
    let rig = LayoutRig(layout, counts: [2], width: 300) {
      $0.semanticContentAttribute = .forceRightToLeft
    }
    #expect(rig.origins() == ["220,0", "140,0"])
  }
}
