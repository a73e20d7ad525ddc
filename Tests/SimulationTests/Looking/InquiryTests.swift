import CollectionKit
import Reports
import TestSupport
import Testing

@MainActor
struct InquiryTests {
  /// Lines of six are 60 apart, so from 130 to 797 the view shows lines 2 to 13.
  @Test func visibleListsWhatCrossesTheBounds() {
    let visible = Desk("data 600; scroll to 130").elements("visible")
    #expect(visible.map(\.key.path.item) == Array(12..<84))
  }

  @Test func attributesAreAskedByPathByRectOrAllAtOnce() {
    let desk = Desk("data 600")
    #expect(desk.frames("attrs 0.7 0.599") == ["65,60 50x50", "325,5940 50x50"])
    #expect(desk.frames("attrs rect 0 3000 100 20") == ["0,3000 50x50", "65,3000 50x50"])
    #expect(desk.frames("attrs all").count == 600)
  }

  @Test func headersAndFootersAreAskedBySection() {
    let desk = Desk("data 1 1; set headerReferenceSize 0x30")
    #expect(desk.elements("attrs header 1").map(\.frame.spelled) == ["0,80 375x30"])
    #expect(desk.run("attrs footer 1").codes == ["nil-attributes"])
  }

  @Test(arguments: [
    "visible", "attrs all", "attrs 0.500", "show all", "state", "cells", "items", "why 0.500",
    "why content", "check", "fuzz 3", "diff A",
  ])
  func lookingChangesNothing(look: String) {
    let desk = Desk("data 600; scroll to 100")
    let before = ["state", "cells", "stats"].map { desk.text($0) }
    #expect(desk.run(look).isOK)
    #expect(["state", "cells", "stats"].map { desk.text($0) } == before)
  }

  @Test func stateGivesTheViewsAndTheModelsCountsApart() {
    let state: ViewState = Desk("device ipad; rotate; set ios 15; data 3; model add").state
    #expect(state.device == "ipad")
    #expect(state.isLandscape)
    #expect(state.version == "15")
    #expect(state.counts == [3])
    #expect(state.modelCounts == [4])
  }

  @Test func itemsShowsTheViewsIdeaOnlyWhereItDiffers() {
    let desk = Desk("data 3")
    #expect(desk.prose("items") == "0: A B C")
    #expect(desk.prose("model delete A; items") == "model 0: B C view 0: A B C")
  }

  @Test func cellsSaysWhichAreStale() {
    let cells = Desk(#"data 3; model delete C; model text A "New""#).prose("cells")
    #expect(cells.contains("the model's text is newer"))
    #expect(cells.contains("0.2 C 0 the model has nothing here"))
  }

  @Test func cellsCountsThoseMadeAndThoseWaiting() {
    let cells = Desk("data 3; data 1").prose("cells")
    #expect(cells.contains("3 cells made: 1 on screen, 2 in the reuse pool"))
  }

  @Test func statsCountsTheLastChangeAndTheWholeSession() {
    let stats = Desk("data 3; add").prose("stats")
    #expect(stats.contains(" 1 4 dataSource collectionView(_:cellForItemAt:)"))
  }

  @Test func layoutAloneMarksTheCurrentOne() {
    #expect(Desk("layout circle").prose("layout").contains("* circle"))
  }

  @Test(arguments: [("data 600", "show", 72), ("data 90", "show all", 90)])
  func aPictureHoldsTheViewportOrAllOfShortContent(data: String, show: String, count: Int) throws {
    let scene = try #require(picture(in: Desk(data).run(show)))
    #expect(scene.elements.count == count)
    #expect(!scene.isCropped)
  }

  @Test func aPictureOfLongContentIsCroppedAroundTheViewport() throws {
    let scene = try #require(picture(in: Desk("data 60000; scroll to 90000").run("show all")))
    #expect(scene.isCropped)
    #expect(scene.region.contains(scene.bounds))
    #expect(scene.elements.count < 2000)
  }

  private func picture(in report: Report) -> Scene? {
    guard case .picture(let scene, _) = report.answer else { return nil }
    return scene
  }
}
