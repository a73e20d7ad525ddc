import BatchUpdates
import CollectionKit
import Testing

/// What `why` and `set` are given.
struct CompositionalIntrospectionTests: CompositionalSuite {
  private func steps(ofItem item: Int, in rig: LayoutRig) -> [String] {
    layout(of: rig)?.inheritedDerivation(ofItemAt: ItemPath(0, item))?.steps.map(\.text) ?? []
  }

  @Test func aDerivationGoesFromTheSectionToTheItem() {
    let subitem = item()
    subitem.contentInsets = insets(1, 1, 1, 1)
    let section = NSCollectionLayoutSection(group: row(of: subitem, count: 2))
    section.contentInsets = insets(6, 10, 0, 10)
    section.interGroupSpacing = 5
    section.boundarySupplementaryItems = [header()]
    #expect(
      steps(ofItem: 2, in: show(section, counts: [3])) == [
        "Section 0 starts at 0. After its boundary items (24) and insets, its groups start at 10,30.",
        "A group is fractionalWidth(1) of 280 by absolute(40), which is 280x40.",
        "It is in group 1 of 2, which starts 45 further on, with 5 between groups.",
        "The item is fractionalWidth(1) of 280 by fractionalHeight(1) of 40, which is 280x40.",
        "`count: 2` overrides that along the group: each gets an equal share, less the spacing.",
        "Its content insets, 1 1 1 1, shrink it and move no neighbour.",
        "Sizes are rounded to pixels at scale 2, and positions add them up.",
      ])
  }

  @Test func aDerivationSaysWhetherTheCellWasMeasured() {
    let group = row(item(.fractionalWidth(1), .estimated(40)), height: .estimated(40))
    let rig = show(group, count: 2, wantedSizes: [[0, 0]: CGSize(width: 300, height: 70)])
    #expect(steps(ofItem: 0, in: rig).contains("Its cell measured 300x70."))
    #expect(
      steps(ofItem: 1, in: rig).contains(
        "No cell has measured otherwise yet, so the estimate stands."))
    #expect(steps(ofItem: 2, in: rig).isEmpty)
  }

  @Test func aDerivationNamesACustomGroupAndASidewaysOffset() {
    let group = NSCollectionLayoutGroup.custom(layoutSize: size(.absolute(200), .absolute(40))) {
      _ in
      [NSCollectionLayoutGroupCustomItem(frame: CGRect(x: 0, y: 0, width: 9, height: 9))]
    }
    let section = NSCollectionLayoutSection(group: group)
    section.orthogonalScrollingBehavior = .continuous
    let rig = show(section, counts: [3])
    layout(of: rig)?.scrollSection(0, to: 25)
    #expect(
      steps(ofItem: 0, in: rig).suffix(2) == [
        "The custom group's item provider gave its frame within the group.",
        "The section is scrolled sideways by 25.",
      ])
  }

  @Test func theContentSizeListsEightSections() {
    let rig = show(
      NSCollectionLayoutSection(group: row(item())), counts: Array(repeating: 2, count: 10))
    #expect(
      layout(of: rig)?.inheritedDerivationOfContentSize()?.steps.map(\.text).dropFirst(7) == [
        "Section 7: boundary items 0 + 2 groups with insets (80), ending at 640.",
        "2 more sections follow.",
        "Sections are 0 apart, with nothing after the last.",
      ])
  }

  @Test func aSettingLaysOutAgain() throws {
    let rig = show(NSCollectionLayoutSection(group: row(item())), counts: [1, 1])
    let setting = try #require(
      layout(of: rig)?.inheritedSettings.first { $0.name == "interSectionSpacing" })
    #expect(setting.write(.number(7)))
    #expect(setting.read() == .number(7))
    #expect(rig.frame(1, 0) == "0,47 300x40")
  }

  @Test func definitionsSayWhatTheyWereMadeFrom() {
    #expect(Dimension.absolute(1).isAbsolute)
    #expect(!Dimension.estimated(1).isAbsolute)
    #expect(NSCollectionLayoutSpacing.fixed(1).isFixed)
    #expect(NSCollectionLayoutAnchor(edges: .top).isAbsoluteOffset)
    #expect(!NSCollectionLayoutAnchor(edges: .top, fractionalOffset: .zero).isAbsoluteOffset)
  }
}
