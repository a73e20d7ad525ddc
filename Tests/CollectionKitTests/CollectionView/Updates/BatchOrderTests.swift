import CollectionKit
import Testing

/// What a layout and an app are told during a batch, and in which order.
///
/// Apple documents the hooks. Public logs show that `prepare()` comes before the update items,
/// that the offset is unchanged, and that views fade by default. The rest of the order is inferred.
@MainActor
struct BatchOrderTests {
  let layout = SpyLayout()

  private func replaceFirstItemWithALastOne(in app: SpyApp) {
    app.view.performBatchUpdates {
      app.items[0].removeFirst()
      app.items[0].append("x")
      app.view.deleteItems(at: [[0, 0]])
      app.view.insertItems(at: [[0, app.items[0].count - 1]])
    }
  }

  @Test func aBatchPreparesBeforeItSaysWhatChanged() {
    let app = SpyApp.showing([2], layout: layout)
    replaceFirstItemWithALastOne(in: app)

    let calls = app.record.calls(
      to: "numberOfSections", "invalidateWithContext", "prepare", "elementsInRect",
      "prepareForUpdates", "targetOffset", "cellForItem", "finalizeUpdates", "didEndDisplaying")
    #expect(
      calls == [
        "numberOfSections", "invalidateWithContext", "prepare", "elementsInRect",
        "prepareForUpdates", "targetOffset", "cellForItem 0.1", "finalizeUpdates",
        "didEndDisplaying 0.0",
      ])
  }

  @Test func aBatchWithChangesInvalidatesTheCountsAndAnEmptyOneDoesNot() {
    let app = SpyApp.showing([2], layout: layout)
    replaceFirstItemWithALastOne(in: app)
    #expect(layout.contexts.last?.invalidateDataSourceCounts == true)
    #expect(layout.contexts.last?.invalidateEverything == false)

    app.view.performBatchUpdates(nil)
    #expect(layout.contexts.last?.invalidateDataSourceCounts == false)
  }

  @Test func updateItemsComeAsDeletesInsertsReloadsAndMoves() {
    let app = SpyApp.showing([6], layout: layout, size: CGSize(width: 200, height: 600))
    app.view.performBatchUpdates {
      app.view.moveItem(at: [0, 4], to: [0, 5])
      app.view.reloadItems(at: [[0, 3]])
      app.view.insertItems(at: [[0, 1], [0, 0]])
      app.view.deleteItems(at: [[0, 1], [0, 0]])
    }

    let items = layout.updateItems
    #expect(items.map(\.updateAction) == [.delete, .delete, .insert, .insert, .reload, .move])
    #expect(items.map(\.indexPathBeforeUpdate?.item) == [0, 1, nil, nil, 3, 4])
    #expect(items.map(\.indexPathAfterUpdate?.item) == [nil, nil, 0, 1, 3, 5])
  }

  @Test func theItemOfASectionsUpdateIsNotFound() {
    let app = SpyApp.showing([1], layout: layout)
    app.items.append(["x"])
    app.view.insertSections([1])
    #expect(layout.updateItems.map(\.indexPathAfterUpdate) == [[1, NSNotFound]])
  }

  @Test func byDefaultViewsFadeInAndOutWhereTheyBelong() {
    let app = SpyApp.showing([3], layout: layout)
    replaceFirstItemWithALastOne(in: app)

    #expect(layout.finalAttributes[[0, 0]]?.alpha == 0)
    #expect(layout.finalAttributes[[0, 0]]?.frame.minY == 0)
    #expect(layout.initialAttributes[[0, 2]]?.alpha == 0)
    #expect(layout.initialAttributes[[0, 2]]?.frame.minY == 200)
  }

  @Test func aViewThatStaysGoesFromItsOldFrameToItsNewOne() {
    let app = SpyApp.showing([3], layout: layout)
    replaceFirstItemWithALastOne(in: app)

    #expect(layout.initialAttributes[[0, 0]]?.frame.minY == 100)
    #expect(layout.initialAttributes[[0, 0]]?.alpha == 1)
    #expect(layout.finalAttributes[[0, 1]]?.frame.minY == 0)
    #expect(layout.finalAttributes[[0, 1]]?.alpha == 1)
  }

  @Test func aPrependLeavesTheOffsetSoTheContentJumps() {
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 300)
    app.items[0].insert("x", at: 0)
    app.view.insertItems(at: [[0, 0]])

    #expect(app.view.contentOffset.y == 300)
    #expect(app.visibleItems == ["a2", "a3", "a4"])
  }

  @Test func theLayoutMayCorrectTheOffsetOfAPrepend() {
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 300)
    layout.correctOffset = { CGPoint(x: $0.x, y: $0.y + 100) }
    app.items[0].insert("x", at: 0)
    app.view.insertItems(at: [[0, 0]])

    #expect(app.visibleItems == ["a3", "a4", "a5"])
  }

  @Test func deletingAtTheEndClampsTheOffset() {
    let app = SpyApp.showing([10], layout: layout)
    app.scroll(to: 700)
    app.items[0].removeLast(2)
    app.view.deleteItems(at: [[0, 8], [0, 9]])
    #expect(app.view.contentOffset.y == 500)
  }

  /// github.com/airbnb/MagazineLayout relies on this.
  @Test func aLayoutThatAnswersNilUntilItKnowsTheUpdatesIsAskedAgain() {
    final class Waiting: SpyLayout {
      var isWaiting = false

      override func prepare(forCollectionViewUpdates items: [UICollectionViewUpdateItem]) {
        isWaiting = false
      }

      override func layoutAttributesForElements(in rect: CGRect) -> [Attributes]? {
        let answer = super.layoutAttributesForElements(in: rect)
        return isWaiting ? nil : answer
      }
    }
    let layout = Waiting()
    let app = SpyApp.showing([2], layout: layout)

    layout.isWaiting = true
    replaceFirstItemWithALastOne(in: app)

    #expect(app.record.calls(to: "elementsInRect").count == 2)
    #expect(app.visibleItems == ["a1", "x"])
  }

  @Test func insideABatchTheViewStillHasTheOldCount() {
    let app = SpyApp.showing([2], layout: layout)
    var countInside = 0
    app.view.performBatchUpdates {
      app.items[0].append("x")
      app.view.insertItems(at: [[0, 2]])
      countInside = app.view.numberOfItems(inSection: 0)
    }
    #expect(countInside == 2)
    #expect(app.view.numberOfItems(inSection: 0) == 3)
  }

  @Test func aBatchInsideAnotherJoinsIt() {
    let app = SpyApp.showing([1], layout: layout)
    app.view.performBatchUpdates {
      app.items[0] += ["x", "y"]
      app.view.insertItems(at: [[0, 1]])
      app.view.performBatchUpdates { app.view.insertItems(at: [[0, 2]]) }
    }
    #expect(app.record.calls(to: "prepareForUpdates").count == 1)
    #expect(app.visibleItems == ["a0", "x", "y"])
  }

  @Test func theCompletionRunsLast() {
    let app = SpyApp.showing([1], layout: layout)
    app.view.performBatchUpdates(nil) { finished in app.record.add("completion \(finished)") }
    #expect(app.record.entries.last == "completion true")
  }
}
