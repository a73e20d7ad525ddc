import CollectionKit
import Testing

/// What `why` and `set` are given.
struct FlowIntrospectionTests: FlowSuite {
  private func steps(ofItem item: Int, in rig: LayoutRig) -> [String] {
    let layout = rig.view.collectionViewLayout as? UICollectionViewFlowLayout
    return layout?.flowDerivation(ofItemAt: [0, item])?.steps.map(\.text) ?? []
  }

  @Test func aDerivationAddsUpToTheFrame() {
    // Three of 100 in 345 leave two gaps of 22.5.
    let layout = flow(size(100, 60), inset: insets(8, 15, 0, 15))
    layout.headerReferenceSize = size(0, 30)
    let rig = LayoutRig(layout, counts: [5])
    #expect(layout.flowDerivation(ofItemAt: [0, 4])?.frame?.spelled == "137.5,108 100x60")
    #expect(
      steps(ofItem: 4, in: rig) == [
        "Its size is 100x60, from the layout. The section's items are all one size (uniform).",
        "A line has 345 to fill: the width 375 less section insets of 15 and 15.",
        "It is item 2 of 2 on line 1. Line 0 wrapped before 0.3: 320 used + spacing 10 + 100 = 430 is more than 345.",
        "A uniform section's last line keeps the grid of 3 columns, with gaps of 22.5.",
        "x = inset 15 + 1 item (100) + 1 x gap 22.5 = 137.5.",
        "y = section start 0 + header 30 + inset 8 + 70 for 1 line with spacing 10 = 108.",
        "It lies on whole pixels at scale 2, so nothing is rounded.",
      ])
  }

  @Test(arguments: [
    (0, "A full line is justified: the spare 50 goes into 1 gap of 50."),
    (0, "y = section start 0 + inset 0 + 10 to centre it in a line of 40 = 10."),
    (2, "Alone on its line, it is centred: the spare 19.5 is shared by both sides."),
    (2, "x = inset 0 + 9.75 to centre it = 9.75."),
    (2, "The origin 9.75,50 is rounded to pixels at scale 2: 10,50."),
    (3, "It does not fit, and is not shrunk: in a mixed section it starts at the leading edge."),
    (4, "A mixed section's last line starts at the leading edge, with the minimum spacing 10."),
  ])
  func aMixedSectionNamesEachRule(item: Int, step: String) {
    let sizes = [
      size(100, 20), size(150, 40), size(280.5, 10), size(400, 10), size(30, 10), size(40, 10),
    ]
    #expect(steps(ofItem: item, in: show(sizes, in: flow(), width: 300)).contains(step))
  }

  @Test func inferredStepsAreMarked() {
    let layout = flow(direction: .horizontal)
    layout.estimatedItemSize = size(50, 50)
    let rig = LayoutRig(layout, counts: [2], wantedSizes: [[0, 0]: size(60, 50)]) {
      $0.semanticContentAttribute = .forceRightToLeft
    }
    let inferred = layout.flowDerivation(ofItemAt: [0, 0])?.steps.filter {
      $0.evidence == .inferred
    }
    #expect(
      inferred?.map(\.text) == [
        "A mixed horizontal section swaps the two spacings, as bug reports have it, against the documentation.",
        "Right to left mirrors it in the width 375.",
        "An item has the estimated size until its cell has measured itself.",
      ])
    #expect(steps(ofItem: 0, in: rig).contains("It is item 1 of 2 on line 0, the only line."))
  }

  @Test func aMissingItemHasNoDerivation() {
    #expect(steps(ofItem: 2, in: LayoutRig(flow(), counts: [2])).isEmpty)
  }

  @Test func theContentSizeListsEightSectionsAndSumsTheRest() {
    let layout = flow(inset: insets(1, 0, 2, 0))
    let rig = LayoutRig(layout, counts: Array(repeating: 1, count: 10))
    let steps = layout.flowDerivationOfContentSize().steps.map(\.text)
    #expect(rig.contentSize == "375x530")
    #expect(
      steps.dropFirst(7) == [
        "Section 7: header 0 + inset 1 + 1 line with spacing 10 (50) + inset 2 + footer 0 = 53.",
        "2 more sections add 106.",
        "The height is their sum, 530, and is not padded to fill the view.",
        "The width is the view's less its adjusted insets: 375.",
      ])
  }

  @Test func theEstimateIsSetByASizeOrAWord() throws {
    let layout = flow()
    let setting = try #require(layout.inheritedSettings.first { $0.name == "estimatedItemSize" })
    #expect(setting.read() == .word("none"))

    #expect(setting.write(.word("Automatic")))
    #expect(layout.estimatedItemSize == UICollectionViewFlowLayout.automaticSize)
    #expect(setting.read() == .word("automatic"))

    #expect(setting.write(.size(size(30, 20))))
    #expect(!setting.write(.size(size(-1, 20))))
    #expect(!setting.write(.word("large")))
    #expect(setting.read() == .size(size(30, 20)))
  }
}
