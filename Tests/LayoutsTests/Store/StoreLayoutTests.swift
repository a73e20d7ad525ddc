import CollectionKit
import Reports
import TestSupport
import Testing

@MainActor
struct StoreLayoutTests {
  // Above each section's first item are a header of 36 and an inset of 8. Sections are 16 apart.
  private let gridTop = (44 + 180) + 16 + 44

  private func frames(inSection section: Int, width: Int) -> [CGRect] {
    let desk = Desk("resize \(width)x2000; data 2 6 2 1; layout store")
    return desk.elements("attrs 0.0..3.0").filter { $0.key.path.section == section }.map(\.frame)
  }

  @Test func cardsTakeFourFifthsOfTheView() {
    // In a section that scrolls sideways, a fraction ignores the insets.
    let width = 440 * 4 / 5
    let cards = (0..<2).map { CGRect(x: 16 + $0 * (width + 10), y: 44, width: width, height: 180) }
    expectFrames(frames(inSection: 0, width: 440), toBe: cards)
  }

  @Test(arguments: [(352, 3), (598, 3), (602, 5)])
  func theGridHasMoreColumnsInAWideView(viewWidth: Int, columns: Int) {
    let width = (viewWidth - 32 - 10 * (columns - 1)) / columns
    let tiles = (0..<6).map { item in
      let origin = CGPoint(x: 16 + item % columns * (width + 10), y: gridTop + item / columns * 100)
      return CGRect(origin: origin, size: CGSize(width: width, height: 90))
    }
    expectFrames(frames(inSection: 1, width: viewWidth), toBe: tiles)
  }

  @Test func theListFollowsTheGridAndThenTheTurnsStartAgain() {
    let listTop = gridTop + (90 + 10 + 90) + 16 + 44
    let rows = (0..<2).map { CGRect(x: 16, y: listTop + $0 * 70, width: 400, height: 60) }

    expectFrames(frames(inSection: 2, width: 432), toBe: rows)
    #expect(frames(inSection: 3, width: 440).map(\.size) == [CGSize(width: 352, height: 180)])
  }

  @Test func aBadgeHangsOverItsRowsCorner() throws {
    let desk = Desk("resize 432x2000; data 1 1 1; layout store")
    let row = try #require(desk.cellFrames.last)
    let badges = desk.elements().filter { $0.key.kind == "badge" }.map(\.frame)

    // It is 20 square, and overhangs by 0.3 of that.
    expectFrames(badges, toBe: [CGRect(x: row.maxX - 14, y: row.minY - 6, width: 20, height: 20)])
  }
}
