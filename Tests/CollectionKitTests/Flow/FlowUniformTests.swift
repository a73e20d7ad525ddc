import CollectionKit
import Testing

/// Sections whose items all have one size.
struct FlowUniformTests: FlowSuite {
  @Test func theDefaultsAreAsDocumented() {
    // Two items of 50 and one gap of 10 fill 110.
    let rig = LayoutRig(UICollectionViewFlowLayout(), counts: [3], width: 110)
    #expect(rig.frames() == ["0,0 50x50", "60,0 50x50", "0,60 50x50"])
    #expect(rig.header(0) == nil)
    #expect(rig.footer(0) == nil)
  }

  // Probe A
  @Test func aFullLineIsJustified() {
    let rig = LayoutRig(flow(size(100, 60)), counts: [7])
    #expect(rig.origins().prefix(4) == ["0,0", "137.5,0", "275,0", "0,70"])
    #expect(rig.frame(0, 6) == "0,140 100x60")
    #expect(rig.view.contentSize.height == 200)
  }

  // Probe B
  @Test func linesLieWithinTheSectionInsets() {
    let rig = LayoutRig(flow(size(100, 60), inset: insets(8, 16, 8, 16)), counts: [7])
    #expect(rig.origins().prefix(3) == ["16,8", "137.5,8", "259,8"])
    #expect(rig.view.contentSize.height == 216)
  }

  // Probe C
  @Test func anExactFitFits() {
    let rig = LayoutRig(flow(size(115, 50), lineSpacing: 12, interitemSpacing: 15), counts: [5])
    #expect(rig.origins() == ["0,0", "130,0", "260,0", "0,62", "130,62"])
    #expect(rig.issues.isEmpty)
  }

  // Main.storyboard of HabitRPG/habitica-ios
  @Test func theLastLineKeepsTheGridEvenIfNoLineIsFull() {
    let layout = flow(lineSpacing: 0, interitemSpacing: 0, inset: insets(0, 16, 32, 16))
    let rig = show([size(84, 100), size(84, 100)], in: layout, width: 428, scale: 3)
    #expect(rig.origins() == ["16,0", "120,0"])
  }

  // Probe K
  @Test func aSingleColumnIsCentred() {
    let rig = LayoutRig(flow(size(150, 40), lineSpacing: 6), counts: [2], width: 200)
    #expect(rig.origins() == ["25,0", "25,46"])
  }

  // Probe L
  @Test func aLoneItemLeadsWhereTwoWouldFit() {
    #expect(LayoutRig(flow(size(90, 40)), counts: [1], width: 200).origins() == ["0,0"])
  }

  // Probe I
  @Test func originsAreRoundedToPixelsAndSizesAreNot() {
    let layout = flow(
      size(111.5, 44.25), lineSpacing: 8, interitemSpacing: 7, inset: insets(5, 9, 5, 9))
    let rig = LayoutRig(layout, counts: [6])
    #expect(rig.origins().prefix(4) == ["9,5", "132,5", "254.5,5", "9,57.5"])
    #expect(rig.frame(0, 5) == "254.5,57.5 111.5x44.25")
    #expect(rig.view.contentSize.height == 106.5)
  }

  // Main.storyboard of HabitRPG/habitica-ios
  @Test func aPixelIsAThirdOfAPointAtScaleThree() {
    #expect(show([size(50, 50)], in: flow(), width: 107, scale: 3).origins() == ["28.67,0"])
  }

  @Test func aHalfPixelIsRoundedAwayFromZero() {
    // Centring leaves 0.25 at either side of the first, and -0.25 at either side of the second.
    #expect(show([size(374.5, 10)], in: flow()).origins() == ["0.5,0"])
    #expect(show([size(375.5, 10)], in: flow()).origins() == ["-0.5,0"])
  }

  // BuySellPortal.storyboard of dashpay/dashwallet-ios
  @Test func anOversizeItemIsCentredAndNotShrunk() {
    #expect(show([size(375, 136)], in: flow(), width: 363, scale: 3).frames() == ["-6,0 375x136"])
  }

  // Probe E
  @Test func scrollingHorizontallyExchangesTheAxes() {
    let layout = flow(size(90, 70), inset: insets(8, 12, 8, 12), direction: .horizontal)
    let rig = LayoutRig(layout, counts: [7], height: 220)
    #expect(rig.origins().prefix(3) == ["12,8", "12,142", "112,8"])
    #expect(rig.frame(0, 6) == "312,8 90x70")
    #expect(rig.contentSize == "414x220")
  }

  // Photobook.storyboard of OceanLabs/Photobook-iOS
  @Test func aHorizontalRowIsSpacedByTheLineSpacing() {
    let layout = flow(
      lineSpacing: 6, interitemSpacing: 0, inset: insets(0, 10, 0, 10), direction: .horizontal)
    #expect(
      show([size(110, 74), size(110, 74)], in: layout, height: 90).origins() == ["10,8", "126,8"])
  }

  // Onboarding.storyboard of dashpay/dashwallet-ios
  @Test func anOversizeItemIsCentredInAHorizontalLayoutToo() {
    #expect(
      show([size(414, 788)], in: flow(direction: .horizontal), height: 597).origins() == ["0,-95.5"]
    )
  }

  @Test func theLastOfAMillionItemsIsWhereArithmeticPutsIt() {
    // Six columns lie 65 apart, and lines 60 apart. Before the item come 166,666 lines and 3 items.
    let rig = LayoutRig(flow(), counts: [1_000_000])
    #expect(rig.frame(0, 999_999) == "195,9999960 50x50")
  }
}
