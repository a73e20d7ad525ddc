import CollectionKit
import Testing

struct RectTests {
  let square = CGRect(x: 0, y: 0, width: 10, height: 10)

  /// Two rects on a grid overlap exactly when they cover a square of it in common.
  @Test(arguments: -3...4, [-2, -1, 1, 2])
  func rectsOverlapWhenTheyShareMoreThanAnEdge(start: Int, length: Int) {
    let covered = min(start, start + length)..<max(start, start + length)
    let fixed = CGRect(x: 0, y: 0, width: 2, height: 2)
    let across = CGRect(x: start, y: 0, width: length, height: 1)
    let down = CGRect(x: 0, y: start, width: 1, height: length)

    #expect(across.overlaps(fixed) == covered.overlaps(0..<2))
    #expect(fixed.overlaps(down) == covered.overlaps(0..<2))
  }

  @Test(arguments: [(0.0, true), (5, true), (10, false), (.nan, false)])
  func anEmptyRectOverlapsOneThatHoldsItsOrigin(x: Double, overlaps: Bool) {
    #expect(CGRect(x: x, y: 5, width: 0, height: 0).overlaps(square) == overlaps)
  }

  @Test func insetsComeOffEachSideEvenPastZero() {
    let insets = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 14)
    #expect(square.inset(by: insets).spelled == "2,1 -6x6")
  }

  @Test func aHorizontalOrientationSwapsTheAxes() {
    let axis = Orientation(.horizontal)
    let rect = CGRect(x: 1, y: 2, width: 3, height: 4)
    #expect(axis(rect) == CGRect(x: 2, y: 1, width: 4, height: 3))
    #expect(axis(UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)).spelled == "2 1 4 3")
    #expect(Orientation(.vertical)(rect) == rect)
  }

  @Test(arguments: [(2.9, 2), (-7, 0), (1e300, 5), (.infinity, 5), (.nan, 0)])
  func anIndexNeverLeavesItsRange(number: Double, index: Int) {
    #expect(CGFloat(number).index(within: 0...5) == index)
  }
}
