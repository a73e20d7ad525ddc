import CollectionKit
import Reports
import TestSupport
import Testing

@MainActor
struct CircleLayoutTests {
  /// The item's diagonal is 50, so the ring's radius is 150 - 25.
  private func ring(counts: String) -> Desk {
    Desk("resize 300x400; data \(counts); layout circle; set itemSize 30x40")
  }

  @Test(arguments: 1...9)
  func theItemsOfAllSectionsShareOneRing(firstCount: Int) {
    let total = firstCount + 2
    let expected = (0..<total).map { number in
      let angle = Double(number) / Double(total) * 2 * .pi
      let width = 30 * abs(cos(angle)) + 40 * abs(sin(angle))
      let height = 30 * abs(sin(angle)) + 40 * abs(cos(angle))
      let centre = CGPoint(x: 150 + 125 * sin(angle), y: 200 - 125 * cos(angle))
      return CGRect(x: centre.x - width / 2, y: centre.y - height / 2, width: width, height: height)
    }
    expectFrames(ring(counts: "\(firstCount) 0 2").cellFrames, toBe: expected)
  }

  @Test func anInsertedItemComesFromTheCentre() throws {
    let motions = ring(counts: "3").run("batch; insert 0.1; end").motions
    let start = try #require(motions.first { $0.source == nil }?.initial)

    #expect(start.frame == CGRect(x: 135, y: 180, width: 30, height: 40))
    #expect(start.alpha == 0)
  }

  @Test func theItemsOfADeletedSectionGoToTheCentre() {
    let motions = ring(counts: "3 2").run("batch; delete section 1; end").motions
    let ends = motions.filter { $0.destination == nil }.map(\.final?.frame.spelled)
    #expect(ends == ["135,180 30x40", "135,180 30x40"])
  }

  @Test func whyGivesTheRadiusAndTheAngle() {
    let desk = ring(counts: "4")
    let steps = desk.steps(why: "0.1")

    #expect(
      steps.first?.hasPrefix("The ring has its centre at 150,200 and the radius 125,") == true)
    #expect(steps.contains("Item 1 of 4 is 90 degrees from the top, centred on 275,200."))
    #expect(desk.steps(why: "content").first?.hasSuffix("so nothing scrolls.") == true)
  }
}
