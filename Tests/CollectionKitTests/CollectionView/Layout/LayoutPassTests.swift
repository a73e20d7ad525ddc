import CollectionKit
import Testing

/// The order of one pass was recorded on the iOS 26.1 simulator by the probes of
/// github.com/Vercantez/openuikit (`uikit/Tools/oracle2` and `uikit/goldens/ios`).
@MainActor
struct LayoutPassTests {
  @Test func theFirstPassPreparesThenAsksThenDisplays() {
    let app = SpyApp(counts: [2])
    app.view.layoutIfNeeded()

    let calls = app.record.entries.drop { $0 != "prepare" }
    #expect(
      Array(calls) == [
        "prepare", "numberOfSections", "numberOfItems 0",
        "contentSize", "elementsInRect", "contentSize",
        "cellForItem 0.0", "measure 0.0", "willDisplay 0.0",
        "cellForItem 0.1", "measure 0.1", "willDisplay 0.1",
      ])
  }

  @Test func nothingIsCountedOrPreparedBeforeThePass() {
    let app = SpyApp(counts: [2])
    #expect(app.record.calls(to: "prepare", "numberOfSections", "cellForItem").isEmpty)
    #expect(app.view.visibleCells.isEmpty)
  }

  @Test func countsThatPrepareDoesNotWantAreAskedJustAfterIt() {
    final class Incurious: SpyLayout {
      override func prepare() { record.add("prepare") }
    }
    let app = SpyApp(counts: [2], layout: Incurious())
    app.view.layoutIfNeeded()

    let calls = app.record.calls(to: "prepare", "numberOfSections", "elementsInRect")
    #expect(calls == ["prepare", "numberOfSections", "elementsInRect"])
  }

  @Test func supplementaryViewsAreMadeAfterTheCells() {
    let layout = SpyLayout()
    layout.headerHeight = 50
    let app = SpyApp(counts: [1, 1], layout: layout)
    app.view.layoutIfNeeded()

    #expect(
      app.record.calls(to: "cellForItem", "viewForSupplementary", "willDisplaySupplementary") == [
        "cellForItem 0.0", "cellForItem 1.0",
        "viewForSupplementary 0.0", "willDisplaySupplementary 0.0",
        "viewForSupplementary 1.0", "willDisplaySupplementary 1.0",
      ])
  }

  @Test func cellsAreMadeByAscendingPathWhateverOrderTheLayoutGives() {
    let layout = SpyLayout()
    layout.afterPrepare = { $0.reverse() }
    let app = SpyApp(counts: [2, 1], layout: layout)
    app.view.layoutIfNeeded()

    let made = app.record.calls(to: "cellForItem")
    #expect(made == ["cellForItem 0.0", "cellForItem 0.1", "cellForItem 1.0"])
  }

  @Test func hiddenAttributesGetNoView() {
    let layout = SpyLayout()
    layout.afterPrepare = { $0[1].isHidden = true }
    #expect(SpyApp.showing([3], layout: layout).visibleItems == ["a0", "a2"])
  }

  @Test func aPassWithNothingToDoMakesNoCall() {
    let app = SpyApp.showing([10])
    app.view.setNeedsLayout()
    app.view.layoutIfNeeded()
    #expect(app.record.entries.isEmpty)
  }

  @Test func aCellTakesItsAttributes() throws {
    let layout = SpyLayout()
    layout.afterPrepare = { $0[1].alpha = 0.5 }
    let app = SpyApp.showing([3], layout: layout)

    let cell = try #require(app.cell(at: [0, 1]))
    #expect(cell.frame == CGRect(x: 0, y: 100, width: 200, height: 100))
    #expect(cell.alpha == 0.5)
    #expect(cell.appliedAttributes?.indexPath == [0, 1])
  }

  @Test func viewsThatStayTakeTheirNewAttributes() {
    let layout = SpyLayout()
    let app = SpyApp.showing([2], layout: layout)

    layout.heights[[0, 0]] = 40
    layout.invalidateLayout()
    app.view.layoutIfNeeded()

    #expect(app.cell(at: [0, 1])?.frame.minY == 40)
    #expect(app.record.calls(to: "cellForItem").isEmpty)
  }

  /// Tests of github.com/wayfair-archive/brickkit-ios that pass on iOS 10 and 12 rely on this.
  @Test func aLayoutThatSetsTheInsetWhilePreparingIsNotEnteredAgain() {
    let layout = SpyLayout()
    layout.afterPrepare = { [unowned layout] _ in layout.collectionView?.contentInset.bottom = 30 }
    let app = SpyApp(counts: [5], layout: layout)
    app.view.layoutIfNeeded()

    #expect(app.record.calls(to: "prepare").count == 1)
    #expect(app.visibleItems == ["a0", "a1", "a2"])
  }

  @Test func aViewWithNoDataSourceIsEmpty() {
    let app = SpyApp.showing([3])
    app.view.dataSource = nil
    app.view.layoutIfNeeded()

    #expect(app.view.visibleCells.isEmpty)
    #expect(app.view.contentSize.height == 0)
  }

  @Test func aMirroredLayoutIsFlippedInARightToLeftView() {
    final class Flipping: SpyLayout {
      override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }
    }
    let layout = Flipping()
    layout.afterPrepare = { $0[0].frame = CGRect(x: 10, y: 0, width: 50, height: 100) }
    let app = SpyApp(counts: [1], layout: layout)
    app.view.semanticContentAttribute = .forceRightToLeft
    app.view.layoutIfNeeded()

    #expect(app.cell(at: [0, 0])?.frame == CGRect(x: 140, y: 0, width: 50, height: 100))
  }
}
