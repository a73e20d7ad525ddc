import CollectionKit
import Testing

/// Sections whose items differ in size.
struct FlowMixedTests: FlowSuite {
  // Probe M
  @Test func fullLinesAreJustifiedAndItemsAreCentredAcrossThem() {
    let sizes = [
      size(120, 40), size(100, 55), size(90, 40), size(200, 30), size(60, 40), size(150, 40),
    ]
    let rig = show(sizes, in: flow(interitemSpacing: 8, inset: insets(5, 10, 5, 10)))
    #expect(rig.origins() == ["10,12.5", "152.5,5", "275,12.5", "10,75", "305,70", "10,120"])
    #expect(rig.view.contentSize.height == 165)
  }

  // Probe AB
  @Test func theLastLineLeadsWithTheMinimumSpacing() {
    #expect(
      show([size(80, 40), size(100, 40), size(60, 40)], in: flow()).origins() == [
        "0,0", "90,0", "200,0",
      ])
  }

  // Probes AA and AD
  @Test func aLineIsJustifiedOnlyOnceAnotherFollows() {
    let line = [size(80, 40), size(80, 90), size(80, 40), size(80, 40)]
    #expect(show(line, in: flow()).origins() == ["0,25", "90,0", "180,25", "270,25"])

    let longer = show(line + [size(80, 40)], in: flow())
    #expect(longer.frame(0, 1) == "98.5,0 80x90")
    #expect(longer.origins().suffix(2) == ["295,25", "0,100"])
  }

  // Probe AE
  @Test func eachSectionIsUniformOrMixedByItself() {
    let short = size(80, 40)
    let delegate = FlowSizesDelegate([[short, short, short], [short, size(80, 90), short]])
    let rig = LayoutRig(flow(), counts: [3, 3], delegate: delegate)
    #expect(rig.origins(inSection: 0).suffix(2) == ["98.5,0", "196.5,0"])
    #expect(rig.origins(inSection: 1) == ["0,65", "90,40", "180,65"])
  }

  // Home.storyboard of duckduckgo/iOS
  @Test func aLoneItemOnTheLastLineLeads() {
    let rig = show(
      [size(50, 50), size(342, 287), size(210, 298)], in: flow(), width: 414, scale: 3)
    #expect(rig.origins() == ["0,118.67", "72,0", "0,297"])
  }

  // Main.storyboard of OceanLabs/Photobook-iOS
  @Test func theLastItemIsCentredIfEveryLineHasOneItem() {
    let layout = flow(lineSpacing: 0, interitemSpacing: 0, inset: insets(20, 20, 0, 20))
    #expect(show([size(177, 227), size(319, 81)], in: layout).origins() == ["99,20", "28,247"])
  }

  @Test func aLoneItemOnAnEarlierLineIsCentred() {
    // 280 of 300 leave 10 at either side.
    let rig = show([size(280, 10), size(30, 10), size(40, 10)], in: flow(), width: 300)
    #expect(rig.origins() == ["10,0", "0,20", "40,20"])
  }

  // OLKiteStoryboard.storyboard of OceanLabs/iOS-Print-SDK
  @Test func anOversizeItemLeadsAndIsNotShrunk() {
    let card = size(299, 264)
    let banner = size(600, 84)
    let sizes = Array(repeating: card, count: 7) + [banner, banner, card, card]
    let rig = show(sizes, in: flow(lineSpacing: 2, interitemSpacing: 0))
    #expect(
      rig.frames()[6...9] == [
        "38,1596 299x264", "0,1862 600x84", "0,1948 600x84", "38,2034 299x264",
      ])
  }

  // Inferred from bug reports, against the documentation.
  @Test func aHorizontalSectionSwapsItsSpacings() {
    let layout = flow(lineSpacing: 5, interitemSpacing: 20, direction: .horizontal)
    #expect(
      show([size(40, 100), size(50, 100)], in: layout, height: 100).origins() == ["0,0", "60,0"])
  }

  @Test(arguments: [10, 0, -15, -60] as [CGFloat])
  func aRectHoldsTheItemsWhoseFramesOverlapIt(lineSpacing: CGFloat) {
    let widths: [CGFloat] = [40, 190, 77, 114, 151]
    let heights: [CGFloat] = [20, 85, 33, 46, 59, 72, 25]
    let sizes = (0..<35).map { size(widths[$0 % widths.count], heights[$0 % heights.count]) }
    let layout = flow(lineSpacing: lineSpacing)
    let rig = show(sizes, in: layout)
    let all = sizes.indices.compactMap { rig.view.layoutAttributesForItem(at: [0, $0]) }
    #expect(all.count == sizes.count)

    for top in stride(from: CGFloat(-100), to: 1200, by: 35) {
      let rect = CGRect(x: 100, y: top, width: 150, height: 40)
      let expected = all.filter { $0.frame.overlaps(rect) }.map(\.indexPath)
      #expect(
        layout.layoutAttributesForElements(in: rect)?.map(\.indexPath) == expected, "at \(top)")
    }
  }
}
