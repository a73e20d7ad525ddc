import CollectionKit
import Reports
import Simulation
import TestSupport
import Testing

@MainActor
struct CompositionalTests {
  private func size(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension)
    -> NSCollectionLayoutSize
  {
    NSCollectionLayoutSize(widthDimension: width, heightDimension: height)
  }

  private func item(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension = .fractionalHeight(1))
    -> NSCollectionLayoutItem
  {
    NSCollectionLayoutItem(layoutSize: size(width, height))
  }

  private func row(_ items: NSCollectionLayoutItem...) -> NSCollectionLayoutGroup {
    .horizontal(layoutSize: size(.fractionalWidth(1), .absolute(40)), subitems: items)
  }

  private func show(
    _ group: NSCollectionLayoutGroup, _ data: String, _ adjust: (NSCollectionLayoutSection) -> Void = { _ in }
  ) -> (desk: Desk, codes: [String]) {
    let section = NSCollectionLayoutSection(group: group)
    adjust(section)
    let desk = Desk("resize 300x600; " + data) { UICollectionViewCompositionalLayout(section: section) }
    return (desk, desk.installLayout().codes)
  }

  @Test func subitemsRepeatAndFlexibleSpacingSharesTheRest() {
    let group = row(item(.absolute(80)))
    group.interItemSpacing = .flexible(10)
    #expect(
      show(group, "data 5").desk.frames() == ["0,0 80x40", "110,0 80x40", "220,0 80x40", "0,40 80x40", "110,40 80x40"])
  }

  @Test func countOverridesTheSizeAndRepeatingKeepsIt() {
    let whole = size(.fractionalWidth(1), .absolute(40))
    #expect(
      show(.horizontal(layoutSize: whole, subitem: item(.absolute(20)), count: 2), "data 2").desk.frames().last
        == "150,0 150x40")
    #expect(
      show(.horizontal(layoutSize: whole, repeatingSubitem: item(.absolute(20)), count: 2), "data 3").desk.frames()
        .suffix(2) == ["20,0 20x40", "0,40 20x40"])
  }

  @Test func nestedAndCustomGroupsAreNumberedDepthFirst() {
    let stack = NSCollectionLayoutGroup.vertical(
      layoutSize: size(.fractionalWidth(0.5), .fractionalHeight(1)), subitem: item(.fractionalWidth(1)), count: 2)
    let custom = NSCollectionLayoutGroup.custom(layoutSize: size(.fractionalWidth(0.5), .fractionalHeight(1))) {
      [
        NSCollectionLayoutGroupCustomItem(
          frame: CGRect(x: 5, y: 5, width: $0.container.contentSize.width / 3, height: 9))
      ]
    }
    #expect(
      show(row(stack, custom), "data 4").desk.frames() == ["0,0 150x20", "0,20 150x20", "155,5 50x9", "0,40 150x20"])
  }

  @Test func estimatedWidthsWrapByWhatTheyMeasure() {
    let tag = item(.estimated(50))
    tag.edgeSpacing = NSCollectionLayoutEdgeSpacing(leading: .fixed(4), top: nil, trailing: nil, bottom: nil)
    // Ten characters of 8.5, and 32 of padding, make 117.
    #expect(
      show(row(tag), "data 3; text all abcdefghij").desk.frames() == ["4,0 117x40", "125,0 117x40", "4,40 117x40"])
  }

  @Test func anOrthogonalSectionSnapsAndCallsItsHandler() {
    let card = NSCollectionLayoutGroup.horizontal(
      layoutSize: size(.absolute(200), .absolute(40)), subitems: [item(.fractionalWidth(1))])
    let (desk, _) = show(card, "data 5") { section in
      section.orthogonalScrollingBehavior = .groupPagingCentered
      section.visibleItemsInvalidationHandler = { items, offset, _ in
        for item in items where item.center.x != offset.x + 150 { item.alpha = 0.5 }
      }
    }
    desk.run("scroll section 0 by 230")
    #expect(desk.elements("visible").map { [$0.frame.minX, $0.alpha] } == [[-150, 0.5], [50, 1], [250, 0.5]])
    #expect(desk.run("check").codes == [])
  }

  @Test func theCommonMistakesAreNamed() {
    #expect(show(row(item(.absolute(400))), "data 1").codes == ["no-room"])
    let padded = item(.fractionalWidth(1), .estimated(40))
    padded.contentInsets.top = 5
    #expect(show(row(padded), "data 1").codes == ["insets-on-estimated-axis"])
    let header = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: size(.absolute(9), .absolute(9)), elementKind: "h", alignment: .top)
    #expect(
      show(row(item(.absolute(9))), "data 1") { $0.boundarySupplementaryItems = [header, header] }.codes == [
        "repeated-element-kind"
      ])
  }

  @Test func aListMeasuresItsRows() {
    let desk = Desk("data 2; text A Hello") {
      UICollectionViewCompositionalLayout.list(using: .init(appearance: .plain))
    }
    #expect(desk.installLayout().isOK && desk.frames() == ["0,0 375x45", "0,45 375x44"])
    #expect(desk.run("fuzz 30").codes == [])
  }
}
