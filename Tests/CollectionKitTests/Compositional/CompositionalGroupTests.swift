import CollectionKit
import Testing

struct CompositionalGroupTests: CompositionalSuite {
  /// Rows of three columns, which hold one, two and three items.
  private func nestedSection() -> NSCollectionLayoutSection {
    func column(count: Int, trailingInset: CGFloat) -> NSCollectionLayoutGroup {
      let third = size(.fractionalWidth(1 / 3), .fractionalHeight(1))
      let group = NSCollectionLayoutGroup.vertical(layoutSize: third, subitem: item(), count: count)
      group.interItemSpacing = .fixed(8)
      group.contentInsets = insets(0, 4, 0, trailingInset)
      return group
    }

    let single = item(.fractionalWidth(1 / 3))
    single.contentInsets = insets(0, 0, 0, 4)
    let group = row(
      single, column(count: 2, trailingInset: 4), column(count: 3, trailingInset: 0),
      height: .absolute(100))
    group.contentInsets = insets(0, 16, 0, 16)
    let section = NSCollectionLayoutSection(group: group)
    section.interGroupSpacing = 8
    return section
  }

  // Snapshot testInnerGroups.1
  @Test func nestedGroupsTakeFractionsOfTheirInsetParentAndAreNumberedDepthFirst() {
    #expect(
      showAsInSnapshot(nestedSection(), counts: [5]).frames() == [
        "16,0 110.33x100", "134.33,0 106.33x46", "134.33,54 106.33x46", "248.67,0 110.33x28",
        "248.67,36 110.33x28",
      ])
  }

  // Snapshot testInnerGroups.4
  @Test func groupSpacingGoesBetweenGroupsAndNotAfterTheLast() {
    let rig = showAsInSnapshot(nestedSection(), counts: [12])
    #expect(rig.frame(0, 6) == "16,108 110.33x100")
    #expect(rig.frame(0, 11) == "248.67,180 110.33x28")
    #expect(rig.view.contentSize.height == 208)
  }

  // Snapshot testInnerGroups.3
  @Test func sectionSpacingFollowsAnEmptySectionAndAPartFilledRowKeepsItsSize() {
    let rig = showAsInSnapshot(nestedSection(), counts: [0, 20], sectionSpacing: 8)
    #expect(rig.frame(1, 0) == "16,8 110.33x100")
    #expect(rig.frames(inSection: 1).suffix(2) == ["16,332 110.33x100", "134.33,332 106.33x46"])
    #expect(rig.view.contentSize.height == 432)
  }

  // Snapshot testSupplementaryItem.1. A quarter of 355 - 3 x 16 is 76.75, which rounds to 76.67.
  @Test func aCountSharesTheAxisAndPositionsAddUpTheRoundedSizes() {
    let group = row(
      of: item(.fractionalWidth(1), .fractionalWidth(0.25)), count: 4, height: 80, spacing: 16)
    group.contentInsets = insets(0, 0, 0, 20)
    #expect(
      showAsInSnapshot(NSCollectionLayoutSection(group: group), counts: [4]).frames() == [
        "0,0 76.67x76.67", "92.67,0 76.67x76.67", "185.33,0 76.67x76.67", "278,0 76.67x76.67",
      ])
  }

  // Inferred.
  @Test func aRepeatingSubitemKeepsItsOwnSize() {
    let whole = size(.fractionalWidth(1), .absolute(40))
    let subitem = item(.absolute(20), .absolute(15))
    #expect(
      show(.horizontal(layoutSize: whole, repeatingSubitem: subitem, count: 2), count: 3).frames()
        == ["0,0 20x15", "20,0 20x15", "0,40 20x15"])
    #expect(
      show(.vertical(layoutSize: whole, repeatingSubitem: subitem, count: 2), count: 3).frames()
        == ["0,0 20x15", "0,15 20x15", "0,40 20x15"])
  }

  @Test func subitemsRepeatUntilTheAxisIsUsedUp() {
    let rig = show(row(item(.absolute(100)), item(.absolute(40))), count: 5)
    #expect(rig.origins() == ["0,0", "100,0", "140,0", "240,0", "0,40"])
  }

  @Test func flexibleSpacingSharesWhatIsLeftEvenInAPartFilledGroup() {
    // Three of 80 leave two gaps of 30.
    let group = row(item(.absolute(80)))
    group.interItemSpacing = .flexible(10)
    #expect(show(group, count: 5).origins() == ["0,0", "110,0", "220,0", "0,40", "110,40"])
  }

  @Test func edgeSpacingAddsRoomOutsideAnItem() {
    let subitem = item(.absolute(100), .absolute(20))
    subitem.edgeSpacing = NSCollectionLayoutEdgeSpacing(
      leading: .fixed(4), top: .fixed(3), trailing: .fixed(6), bottom: nil)
    #expect(show(row(subitem), count: 3).frames() == ["4,3 100x20", "114,3 100x20", "4,43 100x20"])
  }

  @Test func flexibleEdgeSpacingCentresAnItem() {
    let subitem = item(.absolute(200), .absolute(20))
    subitem.edgeSpacing = NSCollectionLayoutEdgeSpacing(
      leading: .flexible(0), top: .flexible(0), trailing: .flexible(0), bottom: .flexible(0))
    #expect(show(row(subitem), count: 1).frames() == ["50,10 200x20"])
  }

  // Inferred.
  @Test func aPartFilledLastColumnShrinks() {
    let column = size(.fractionalWidth(1), .absolute(90))
    #expect(
      show(.vertical(layoutSize: column, subitem: item(), count: 3), count: 4).contentSize
        == "300x120")
  }

  @Test func aCustomGroupPlacesItsOwnItems() {
    let half = size(.fractionalWidth(0.5), .fractionalHeight(1))
    let custom = NSCollectionLayoutGroup.custom(layoutSize: half) { environment in
      let frame = CGRect(x: 5, y: 5, width: environment.container.contentSize.width / 3, height: 9)
      return [NSCollectionLayoutGroupCustomItem(frame: frame, zIndex: 3)]
    }
    let rig = show(row(item(.fractionalWidth(0.5)), custom), count: 3)
    #expect(rig.frames() == ["0,0 150x40", "155,5 50x9", "0,40 150x40"])
    #expect(rig.view.layoutAttributesForItem(at: [0, 1])?.zIndex == 3)
  }

  @Test func theLastOfAMillionItemsIsWhereArithmeticPutsIt() {
    #expect(
      show(row(of: item(), count: 4), count: 1_000_000).frame(0, 999_999) == "225,9999960 75x40")
  }
}
