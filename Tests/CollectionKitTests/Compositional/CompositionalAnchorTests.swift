import CollectionKit
import Testing

/// Unless a test names a snapshot, its numbers were measured on iOS 26.1 by
/// `uikit/Tools/oracle2/firefoxrowsprobe` of github.com/Vercantez/openuikit. The probe stacks a
/// section for each anchor, so its y is given here from the top of that section.
struct CompositionalAnchorTests: CompositionalSuite {
  private typealias Anchor = NSCollectionLayoutAnchor

  private let corner: NSDirectionalRectEdge = [.top, .trailing]

  /// The badge's host is at 30,20 and measures 125 by 100.
  private func showBadge(
    _ anchor: Anchor, itemAnchor: Anchor? = nil, size badgeSize: NSCollectionLayoutSize? = nil,
    hostInset: CGFloat = 0
  ) -> LayoutRig {
    let host = item(.absolute(100), .absolute(100))
    host.contentInsets = insets(hostInset, hostInset, hostInset, hostInset)
    host.supplementaryItems = [
      NSCollectionLayoutSupplementaryItem(
        layoutSize: badgeSize ?? size(.absolute(20), .absolute(20)), elementKind: "badge",
        containerAnchor: anchor,
        itemAnchor: itemAnchor)
    ]
    let section = NSCollectionLayoutSection(
      group: row(of: host, count: 2, height: 100, spacing: 20))
    section.contentInsets = insets(20, 30, 20, 0)
    return LayoutRig(
      UICollectionViewCompositionalLayout(section: section), counts: [2], width: 300, scale: 3)
  }

  private func badge(
    _ anchor: Anchor, itemAnchor: Anchor? = nil, size: NSCollectionLayoutSize? = nil
  ) -> String? {
    showBadge(anchor, itemAnchor: itemAnchor, size: size).supplementary("badge", 0)?.frame.spelled
  }

  @Test func aBadgeIsInsideItsHostFlushWithTheNamedEdges() {
    #expect(badge(Anchor(edges: corner)) == "135,20 20x20")
  }

  @Test func aBadgeLiesAboveItsHost() {
    #expect(showBadge(Anchor(edges: corner)).supplementary("badge", 0)?.zIndex == 1)
  }

  @Test(
    arguments: [[], [.leading, .trailing], [.top, .leading, .bottom, .trailing]]
      as [NSDirectionalRectEdge])
  func anAxisWithNeitherEdgeOrBothIsCentred(edges: NSDirectionalRectEdge) {
    #expect(badge(Anchor(edges: edges)) == "82.67,60 20x20")
  }

  @Test func anAbsoluteOffsetIsInPoints() {
    #expect(badge(Anchor(edges: corner, absoluteOffset: CGPoint(x: 10, y: -10))) == "145,10 20x20")
    #expect(badge(Anchor(edges: .leading, absoluteOffset: CGPoint(x: 5, y: 5))) == "35,65 20x20")
  }

  @Test func aFractionalOffsetIsOfTheBadgesOwnSize() {
    #expect(
      badge(Anchor(edges: corner, fractionalOffset: CGPoint(x: 0.5, y: -0.5))) == "145,10 20x20")
    #expect(
      badge(Anchor(edges: .bottom, fractionalOffset: CGPoint(x: 0, y: 0.5))) == "82.67,110 20x20")
  }

  @Test func theItemAnchorPicksThePointThatMeetsTheHost() {
    let opposite: NSDirectionalRectEdge = [.bottom, .leading]
    let nudged = Anchor(edges: opposite, absoluteOffset: CGPoint(x: 3, y: 4))
    let centre = Anchor(edges: [], fractionalOffset: CGPoint(x: 0.5, y: 0.5))
    #expect(badge(Anchor(edges: corner), itemAnchor: Anchor(edges: opposite)) == "155,0 20x20")
    #expect(badge(Anchor(edges: corner), itemAnchor: nudged) == "158,4 20x20")
    #expect(badge(Anchor(edges: corner), itemAnchor: centre) == "155,20 20x20")
  }

  @Test func insetsShrinkTheHostAndMoveNoNeighbour() {
    let rig = showBadge(Anchor(edges: corner), hostInset: 10)
    #expect(rig.frames() == ["40,30 105x80", "185,30 105x80"])
    #expect(rig.supplementary("badge", 0, 1)?.frame.spelled == "270,30 20x20")
  }

  @Test func aFractionalSizeIsOfTheHostAndBothEdgesAreRounded() {
    #expect(
      badge(Anchor(edges: .bottom), size: size(.fractionalWidth(1), .absolute(30)))
        == "30,90 125x30")

    let part = size(.fractionalWidth(0.5), .fractionalHeight(0.25))
    #expect(badge(Anchor(edges: [.bottom, .trailing]), size: part) == "92.67,95 62.33x25")
  }

  /// Rows of four items with a badge each, and a view at the side of each row.
  private func showBadgedRows() -> LayoutRig {
    let host = item(.fractionalWidth(1), .fractionalWidth(0.25))
    let overCorner = Anchor(edges: corner, fractionalOffset: CGPoint(x: 0.5, y: -0.5))
    host.supplementaryItems = [
      .init(
        layoutSize: size(.absolute(15), .absolute(15)), elementKind: "badge",
        containerAnchor: overCorner)
    ]

    let group = row(of: host, count: 4, height: 80, spacing: 16)
    let beside = Anchor(edges: .trailing, fractionalOffset: CGPoint(x: 1, y: 0))
    group.contentInsets = insets(0, 0, 0, 20)
    group.supplementaryItems = [
      .init(
        layoutSize: size(.absolute(20), .absolute(60)), elementKind: "side", containerAnchor: beside
      )
    ]

    let section = NSCollectionLayoutSection(group: group)
    section.interGroupSpacing = 16
    return showAsInSnapshot(section, counts: [12])
  }

  // Snapshot testSupplementaryItem.4
  @Test func aBadgeThatStraddlesZeroKeepsItsSize() {
    let rig = showBadgedRows()
    #expect(rig.supplementary("badge", 0, 0)?.frame.spelled == "69.33,-7.67 15x15")
    #expect(rig.supplementary("badge", 0, 7)?.frame.spelled == "347.33,88.67 15x15")
  }

  // Snapshot testSupplementaryItem.4
  @Test func aGroupsViewsAreIndexedByGroup() {
    let rig = showBadgedRows()
    let sides = (0...3).map { rig.supplementary("side", 0, $0)?.frame.spelled }
    #expect(sides == ["355,10 20x60", "355,106 20x60", "355,202 20x60", nil])
  }
}
