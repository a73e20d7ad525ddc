import CollectionKit
import Testing

/// Apple documents the transition hooks. Their order and the proposed offset are inferred.
@MainActor
struct LayoutTransitionTests {
  let old = SpyLayout()
  let new = SpyLayout()
  let app: SpyApp

  init() {
    app = SpyApp.showing([30], layout: old)
    new.record = app.record
    new.rowHeight = 50
  }

  @Test func bothLayoutsHearOfTheTransition() {
    app.view.setCollectionViewLayout(new, animated: true)

    let calls = app.record.calls(
      to: "invalidateWithContext", "prepareForTransitionTo", "prepareForTransitionFrom", "prepare",
      "targetOffset", "finalizeTransition")
    #expect(
      calls == [
        "invalidateWithContext", "prepareForTransitionTo", "prepareForTransitionFrom", "prepare",
        "targetOffset", "finalizeTransition", "finalizeTransition",
      ])
    #expect(new.contexts.first?.invalidateEverything == true)
  }

  @Test func theViewChangesHands() {
    app.view.collectionViewLayout = new
    #expect(app.view.collectionViewLayout === new)
    #expect(new.collectionView === app.view)
    #expect(old.collectionView == nil)
  }

  @Test func aCellOnScreenIsKeptAndTold() {
    let cell = app.cell(at: [0, 1])
    app.view.setCollectionViewLayout(new, animated: true)

    #expect(app.cell(at: [0, 1]) === cell)
    #expect(cell?.frame == CGRect(x: 0, y: 50, width: 200, height: 50))
    let told = app.record.calls(to: "willTransition", "didTransition").filter { $0.hasSuffix("a1") }
    #expect(told == ["willTransition a1", "didTransition a1"])
  }

  /// Rows 10 to 12 are on screen. In the new layout the centre of row 11 is at 575.
  @Test func theCellNearestTheCentreIsCentred() {
    app.scroll(to: 1000)
    app.view.setCollectionViewLayout(new, animated: false)
    #expect(app.view.bounds.midY == 575)
  }

  @Test func aSelectedCellIsCentredInstead() {
    app.scroll(to: 1000)
    app.view.selectItem(at: [0, 12], animated: false, scrollPosition: [])
    app.view.setCollectionViewLayout(new, animated: false)
    #expect(app.view.bounds.midY == 625)
  }

  @Test func theDelegateHasTheLastWordOnTheOffset() {
    new.correctOffset = { _ in CGPoint(x: 0, y: 200) }
    app.correctOffset = { CGPoint(x: 0, y: $0.y + 7) }
    app.view.setCollectionViewLayout(new, animated: false)
    #expect(app.view.contentOffset.y == 207)
  }

  @Test func theSameLayoutAgainOnlyCompletes() {
    app.view.setCollectionViewLayout(old, animated: true) { _ in app.record.add("completion") }
    #expect(app.record.entries == ["completion"])
  }
}
