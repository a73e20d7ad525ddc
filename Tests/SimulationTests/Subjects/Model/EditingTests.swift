import TestSupport
import Testing

@MainActor
struct EditingTests {
  @Test(arguments: [
    ("data 2 0 1", [["A", "B"], [], ["C"]]),
    ("data none", []),
    ("data names fruit: fig pear | nut", [["fig", "pear"], ["nut"]]),
  ])
  func dataReplacesTheModel(command: String, ids: [[String]]) {
    let desk = Desk("data 9")
    #expect(desk.run(command).isOK)
    #expect(desk.ids == ids)
  }

  @Test(arguments: [
    ("add", [["A", "B", "C"], ["D", "E", "F"]]),
    ("add 2 section 0", [["A", "B", "C", "F", "G"], ["D", "E"]]),
    ("insert 0.1 X", [["A", "X", "B", "C"], ["D", "E"]]),
    ("insert section 1 new items 1", [["A", "B", "C"], ["F"], ["D", "E"]]),
    ("delete B 1.0", [["A", "C"], ["E"]]),
    ("delete 0.0..0.1", [["C"], ["D", "E"]]),
    ("delete section 0", [["D", "E"]]),
    ("move A 1.2", [["B", "C"], ["D", "E", "A"]]),
    ("move section 0 1", [["D", "E"], ["A", "B", "C"]]),
    ("reload B", [["A", "B", "C"], ["D", "E"]]),
    ("reload section 1", [["A", "B", "C"], ["D", "E"]]),
    ("reconfigure B", [["A", "B", "C"], ["D", "E"]]),
    ("batch; delete 0.0; insert 0.2 X; move 0.2 0.0; end", [["C", "B", "X"], ["D", "E"]]),
    ("batch; delete A; batch; delete D; end; end", [["B", "C"], ["E"]]),
    ("batch; model delete 0.0; view delete 0.0; end", [["B", "C"], ["D", "E"]]),
    ("runloop; delete 0.0; delete 0.0; end", [["C"], ["D", "E"]]),
  ])
  func anEditChangesTheModelAndTheCellsAlike(command: String, ids: [[String]]) {
    let desk = Desk("data 3 2")
    #expect(desk.run(command).codes == [])
    #expect(desk.ids == ids)
    #expect(desk.elements("visible").compactMap(\.id) == ids.flatMap { $0 })
  }

  @Test(arguments: [
    ("delete 0.3", "bad-path"), ("delete 2.0", "bad-path"), ("delete Z", "bad-path"),
    ("delete section 2", "bad-path"), ("delete section nuts", "bad-path"),
    ("insert 0.4", "bad-path"), ("insert section 3", "bad-path"), ("move A 1.9", "bad-path"),
    ("insert 0.0 B", "duplicate-id"), ("batch; insert 0.0 B; end", "duplicate-id"),
    ("batch; delete A; rotate; end", "bad-block"),
    ("batch; delete A; view delete 0.1; end", "bad-block"),
    ("runloop; delete A; delete 0.9; end", "bad-path"),
    ("set ios 14; reconfigure A", "not-applicable"),
    ("batch; delete A; view count 0; end", "bad-block"),
  ])
  func aBadEditChangesNothing(command: String, code: String) {
    let desk = Desk("data 3 2")
    #expect(desk.attempt(command).codes == [code])
    #expect(desk.ids == [["A", "B", "C"], ["D", "E"]])
    #expect(desk.run("expect consistent").isOK)
  }

  @Test func addingNeedsASection() {
    #expect(Desk("data none").run("add").codes == ["bad-path"])
  }

  @Test func aModelLineLeavesTheViewBehindUntilAReload() {
    let desk = Desk("data 3")
    #expect(desk.run("model delete 0.0").notes == ["The view has not been told."])
    #expect(desk.run("view count 0").notes == ["The view has 3 items in section 0."])

    desk.run("reload data")
    #expect(desk.run("view count 0").notes == ["The view has 2 items in section 0."])
  }

  @Test func modelCountsGrowAndShrinkTheSections() {
    let desk = Desk("data 3 2; model counts 1 3 1; reload data")
    #expect(desk.state.counts == [1, 3, 1])
  }

  @Test func sizesGoToOneItemOrToAllAndCanBeTakenAway() {
    let desk = Desk("data 3; size all 80x40; size B 50%x20")
    #expect(desk.elements().map(\.frame.size.spelled) == ["80x40", "187.5x20", "80x40"])

    desk.run("size all none")
    #expect(desk.elements().map(\.frame.size.spelled) == ["50x50", "50x50", "50x50"])
  }

  @Test func randomSizesKeepToTheirRangeAndFollowTheirSeed() {
    func sizes(seed: Int) -> [[Double]] {
      let elements = Desk("data 40; size all random 20..30 seed \(seed)").elements()
      return elements.map { [Double($0.frame.width), Double($0.frame.height)] }
    }
    #expect(sizes(seed: 1).joined().allSatisfy { (20...30).contains($0) })
    #expect(sizes(seed: 1) == sizes(seed: 1))
    #expect(sizes(seed: 1) != sizes(seed: 2))
  }

  @Test func textReachesTheCellsOnScreenAndTheHeaders() {
    let desk = Desk(#"data 2; set headerReferenceSize 0x30; text B "Two"; text header 0 "Top""#)
    #expect(desk.elements("visible").map(\.text) == [nil, "Two", "Top"])
  }

  @Test func anInsertedItemBringsItsSizeAndText() {
    let desk = Desk(#"data 0; insert 0.0 X size 70x30 text "Hello""#)
    #expect(desk.elements().map(\.frame.size.spelled) == ["70x30"])
    #expect(desk.elements().map(\.text) == ["Hello"])
  }

  @Test func aBatchReportsWhereEachItemWent() throws {
    let report = Desk("data 4").run("batch; delete A; insert 0.3 X; end")
    let runs = try #require(report.updates.first).runs
    #expect(runs.map(\.ids) == [["A"], ["B", "C", "D"], ["X"]])
    #expect(runs.map(\.from?.item) == [0, 1, nil])
    #expect(runs.map(\.to?.item) == [nil, 0, 3])
  }

  @Test func aBatchReportsWhichCellsCameWentAndMoved() throws {
    let report = Desk("data 3").run("batch; delete A; insert 0.2 X; end")
    let cells = try #require(report.cells)
    #expect(cells.left.ids == ["A"])
    #expect(cells.moved.ids == ["B", "C"])
    #expect(cells.appeared.ids == ["X"])
    #expect(report.motions.map(\.initial?.alpha) == [1, 1, 1, 0])
    #expect(report.motions.map(\.final?.alpha) == [0, 1, 1, 1])
  }

  @Test func anUnanimatedBatchHasNoMotion() {
    #expect(Desk("data 3").run("batch unanimated; delete A; end").motions.isEmpty)
  }
}
