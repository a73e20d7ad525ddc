import CollectionKit
import Layouts
import Reports
import Simulation
import TestSupport
import Testing

@MainActor
struct TeachingLayoutTests {
  @Test func columnsDivideTheWidthInsideTheMargins() {
    // floor(651 / 300) is 2, and floor(651 / 2) is 325.
    #expect(Desk("data 3; layout columns; rotate").frames() == ["0,10 325x70", "342,10 325x70", "0,90 325x70"])
  }

  @Test(arguments: [("photo", "6,6 188x282", 294.0), ("column", "6,6 188x300", 312), ("slot", "6,6 188x288", 294)])
  func waterfallFitsAPhotoInThreeWays(fit: String, frame: String, height: Double) {
    let desk = Desk("resize 400x600; data 1; size A 200x300; layout waterfall; set fit \(fit)")
    #expect(desk.frames() == [frame] && desk.state.contentSize.height == CGFloat(height))
  }

  @Test func waterfallAddsCaptionsAndStartsEachSectionLevel() {
    let desk = Desk("resize 400x600; data 2 1; text A Hello; layout waterfall; set captions on")
    #expect(desk.frames() == ["6,6 188x225", "206,6 188x213", "6,243 188x213"])
  }

  @Test func mosaicCyclesAndItsSearchSavesWork() {
    let desk = Desk("resize 300x600; data 10; layout mosaic")
    #expect(
      desk.frames().joined(separator: "; ")
        == "0,0 300x200; 0,200 150x200; 150,200 150x200; 0,400 200x200; 200,400 100x100; "
        + "200,500 100x100; 0,600 100x100; 0,700 100x100; 100,600 200x200; 0,800 300x200")
    func examined(_ search: String) -> Int {
      guard case .stats(let tallies) = desk.run("data 5000; set search \(search); stats").answer else { return 0 }
      return tallies.first { $0.name == "frames examined" }?.last ?? 0
    }
    #expect(examined("linear") == 5000 && (1..<50).contains(examined("binary")))
  }

  @Test func circleItemsEnterByTheCentre() {
    let desk = Desk("resize 300x300; data 3; layout circle; set itemSize 30x40")
    #expect(
      desk.run("batch; insert 0.1; end").motions.first { $0.source == nil }?.initial?.frame.spelled == "135,130 30x40")
    #expect(desk.frames() == ["135,5 30x40", "255,135 40x30", "135,255 30x40", "5,135 40x30"])
  }

  @Test func listRowsHoldStillWhileThoseAboveAreMeasured() throws {
    let desk = Desk("data 300; text all sample; layout list; scroll to 6000")
    func place(of id: String?) -> CGFloat? {
      desk.elements("visible").first { $0.id == id }.map { $0.frame.minY - desk.state.bounds.minY }
    }
    let id = desk.elements("visible")[1].id
    let before = try #require(place(of: id))
    desk.run("scroll by -200")
    #expect(place(of: id) == before + 200)
    desk.run("set keepsPosition on; insert 0.0..0.4")
    #expect(place(of: id) == before + 200)
  }

  @Test func listBubblesMirrorAndFixedRowsTruncate() {
    let desk = Desk(
      "resize 400x600; data names day: A B; text all Hi; layout list; set style bubble; set layoutDirection rtl")
    #expect(desk.frames() == ["100,33 300x45", "0,78 300x45"] && desk.elements().last?.frame.spelled == "0,0 400x123")
    desk.run("set rowHeight 44; set fontSize 30")
    #expect(desk.elements("visible").filter(\.isTruncated).count == 2)
  }

  @Test func storiesAreSquaresAndAPagerLandsBetweenPages() {
    #expect(
      Desk("resize 100%x100; data 2; layout stories; set sectionInset 5 0 5 0").frames() == [
        "0,5 90x90", "100,5 90x90",
      ])
    #expect(Desk("data 5; layout pager; page 2; rotate").state.status.readings.map(\.value.spelled) == ["1", "0.12"])
    #expect(
      Desk("data 5; layout pager; set keepsPosition on; set headerPage on; page 2; rotate").frames("visible") == [
        "1334,0 667x375"
      ])
  }

  @Test(arguments: TeachingLayout.allCases, Fuzzing.seeds)
  func fuzzedRectAnswersEqualAFilterOverAllItems(layout: TeachingLayout, seed: Int) {
    var generator = SeededGenerator(seed: seed)
    let desk = Desk("data 9 0 14; size all random 30..150; layout \(layout)")
    let commands = [
      "insert 0.2", "delete 2.0", "move 0.1 2.1", "add 3", "rotate", "scroll by 333", "text 0.0 sample",
      "size 2.1 90x20", "reload section 0",
    ]
    for _ in 0..<20 {
      #expect(desk.run(generator.pick(commands)).isOK)
      let rect = CGRect(
        x: generator.draw(-50...600), y: generator.draw(-50...1500), width: generator.draw(1...500),
        height: generator.draw(1...700))
      let all = desk.elements("attrs 0.0..2.\(desk.state.counts[2] - 1)")
      #expect(all.count == desk.state.counts.reduce(0, +))
      #expect(
        desk.elements("attrs rect \(rect.spelled)").filter(\.key.isCell) == all.filter { $0.frame.overlaps(rect) })
    }
  }

  @Test(arguments: TeachingLayout.allCases)
  func aSoundLayoutGetsNoFindingAndSurvivesEmptyData(layout: TeachingLayout) {
    let desk = Desk("device iphone-16; layout \(layout)")
    #expect(desk.run("check").codes == [] && desk.run("fuzz 15").codes == [])
    #expect(desk.run("data none").isOK && desk.run("rotate").isOK && desk.frames() == [])
  }

  @Test(
    arguments: ["waterfall", "mosaic"],
    [
      "stale-cache", "duplicate-attributes", "content-too-small", "ignores-resize", "missing-in-rect",
      "missing-item-attributes", "inconsistent-attributes", "needless-invalidation",
    ])
  func checkFindsEachFlawAndNoOther(layout: String, flaw: String) {
    #expect(Desk("layout \(layout); set flaw \(flaw)").run("check").codes == [flaw])
  }

  @Test func fuzzReportsAFailureInItsOwnSetUp() {
    #expect(Desk("data none; set sectionInset 1e9").run("fuzz 3").codes == ["limit"])
  }

  @Test func fuzzShrinksAFailure() {
    guard
      case .audit(_, let script?) = Desk("data 30; add; scroll by 9; layout mosaic; set flaw ignores-resize").run(
        "fuzz"
      ).answer
    else {
      Issue.record("fuzz found nothing")
      return
    }
    #expect(script.count <= 5 && Desk().run(script.joined(separator: "\n")).codes == ["ignores-resize"])
  }
}
