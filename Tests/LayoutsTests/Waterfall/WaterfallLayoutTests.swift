import CollectionKit
import Reports
import TestSupport
import Testing

@MainActor
struct WaterfallLayoutTests {
  private static let photos = [
    [(100, 200), (300, 100), (90, 70), (50, 50), (70, 210), (110, 30), (40, 90)],
    [],
    [(80, 20), (30, 100), (100, 100)],
  ].map { section in section.map { CGSize(width: $0.0, height: $0.1) } }

  @Test(arguments: 1...4, ["roundRobin", "shortestColumn"])
  func photosStackInColumnsAndEachSectionStartsLevel(columnCount: Int, placement: String) {
    let desk = Desk("resize 400x600; data 7 0 3; layout waterfall; set cellPadding 5")
    desk.setSizes(Self.photos)
    desk.run("set numberOfColumns \(columnCount); set placement \(placement)")

    let columnWidth = 400 / CGFloat(columnCount)
    let photoWidth = columnWidth - 10
    var expected: [CGRect] = []
    var contentHeight: CGFloat = 0
    for section in Self.photos {
      var tops = Array(repeating: contentHeight, count: columnCount)
      for (item, photo) in section.enumerated() {
        let shortest = tops.firstIndex { top in tops.allSatisfy { top <= $0 } } ?? 0
        let column = placement == "roundRobin" ? item % columnCount : shortest
        let origin = CGPoint(x: CGFloat(column) * columnWidth + 5, y: tops[column] + 5)
        let size = CGSize(width: photoWidth, height: photoWidth * photo.height / photo.width)
        expected.append(CGRect(origin: origin, size: size))
        tops[column] += size.height + 10
        contentHeight = max(contentHeight, tops[column])
      }
    }

    expectFrames(desk.cellFrames, toBe: expected)
    #expect(abs(desk.state.contentSize.height - contentHeight) < 1e-6)
  }

  // A column is 200 wide and a photo 188. The ratio is 1.5, and the padding 6.
  @Test(arguments: [
    ("photo", 282, 282 + 12), ("column", 300, 300 + 12), ("slot", 300 - 12, 300 - 6),
  ])
  func aPhotoIsFittedInThreeWays(fit: String, height: Int, contentHeight: Int) {
    let desk = Desk("resize 400x600; data 1; size A 200x300; layout waterfall; set fit \(fit)")

    #expect(desk.frames() == ["6,6 188x\(height)"])
    #expect(desk.state.contentSize == CGSize(width: 400, height: contentHeight))
  }

  @Test func aPhotoWithNoWidthIsSquare() {
    #expect(
      Desk("resize 400x600; data 1; layout waterfall; size A 0x50").frames() == ["6,6 188x188"])
  }

  @Test func aCaptionAddsItsMarginsItsTitleAndItsText() {
    let desk = Desk("resize 400x600; data 2; text A Hello; layout waterfall; set captions on")

    // One line of text at font size 10 is 12 high.
    #expect(desk.frames() == ["6,6 188x\(188 + 25 + 12)", "206,6 188x\(188 + 25)"])
  }

  @Test func whyGivesTheColumnAndTheSumForTheSlot() {
    let desk = Desk("resize 400x600; data 3; size A 100x200; layout waterfall")
    #expect(
      desk.steps(why: "0.2") == [
        "A column is 400 / 2 = 200 wide.",
        "It is in column 0 (item 2 mod 2), where the slots above it end at 388.",
        "With fit photo, its slot is padding 12 + ratio 1 x 188 = 200 high.",
        "The frame is the slot inset by 6 on each side. Nothing is rounded.",
      ])
    #expect(desk.steps(why: "content").first == "The columns end at 588, 200.")

    desk.run("set placement shortestColumn; set captions on")
    let steps = desk.steps(why: "0.2")
    #expect(steps.contains { $0.hasPrefix("It is in column 1 (the shortest when its turn came)") })
    #expect(steps.contains { $0.hasSuffix("ratio 1 x 188 + caption 25 = 225 high.") })
  }
}
