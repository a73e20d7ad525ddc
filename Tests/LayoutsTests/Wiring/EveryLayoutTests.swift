import CollectionKit
import Reports
import Simulation
import TestSupport
import Testing

@MainActor
struct EveryLayoutTests {
  @Test(arguments: TeachingLayout.allCases, Fuzzing.seeds)
  func fuzzedRectAnswersEqualAFilterOverAllItems(layout: TeachingLayout, seed: Int) {
    var generator = SeededGenerator(seed: seed)
    let desk = Desk("data 9 0 14; size all random 30..150; layout \(layout)")
    let commands = [
      "insert 0.2", "delete 2.0", "move 0.1 2.1", "add 3", "rotate", "scroll by 333",
      "text 0.0 sample", "size 2.1 90x20", "reload section 0",
    ]

    for _ in 0..<20 {
      #expect(desk.run(generator.pick(commands)).isOK)
      let counts = desk.state.counts
      let all = desk.elements("attrs 0.0..2.\(counts[2] - 1)")
      #expect(all.count == counts.reduce(0, +))

      let origin = CGPoint(x: generator.draw(-50...600), y: generator.draw(-50...1500))
      let size = CGSize(width: generator.draw(1...500), height: generator.draw(1...700))
      let rect = CGRect(origin: origin, size: size)
      let answer = desk.elements("attrs rect \(rect.spelled)").filter(\.key.isCell)
      #expect(answer == all.filter { $0.frame.overlaps(rect) })
    }
  }

  @Test(arguments: TeachingLayout.allCases, ["check", "fuzz 15"])
  func aSoundLayoutGetsNoFinding(layout: TeachingLayout, audit: String) {
    #expect(Desk("device iphone-16; layout \(layout)").run(audit).codes == [])
  }

  @Test(arguments: TeachingLayout.allCases)
  func noDataMakesNoFrames(layout: TeachingLayout) {
    #expect(Desk("layout \(layout); data none; rotate").frames() == [])
  }

  @Test func aFrameThatOnlyTouchesARectIsNotInIt() {
    let desk = Desk("resize 300x500; data 3; layout pager")
    #expect(desk.frames("attrs rect 300,0 300x500") == ["300,0 300x500"])
  }

  /// Transcripts hold these names.
  @Test(arguments: [
    ("circle", "CircleLayout"), ("list", "ListLayout"), ("pager", "PagerLayout"),
    ("waterfall", "FallibleWaterfallLayout"), ("mosaic", "FallibleMosaicLayout"),
  ])
  func aTraceNamesTheLayoutsClass(layout: String, className: String) {
    let calls = Desk("data 1").run("layout \(layout)").calls
    #expect(calls.contains { $0.arguments == [.text(className)] })
  }

  @Test func aCrowdedRingStopsAtTheLengthThatTheViewRefuses() throws {
    let report = Desk("data 1000000").run("layout circle")
    let query = try #require(report.calls.last { $0.method == .elementsInRect })

    #expect(report.codes == ["limit"])
    #expect(query.result == .text("\(4 * UICollectionView.viewLimit + 1) cells"))
  }
}
