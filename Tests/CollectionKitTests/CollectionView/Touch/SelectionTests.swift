import CollectionKit
import Testing

@MainActor
struct SelectionTests {
  let app = SpyApp.showing([10, 2])

  private func select(_ path: IndexPath?) {
    app.view.selectItem(at: path, animated: false, scrollPosition: [])
  }

  @Test func selectingReplacesTheSelectionAndTellsNoDelegate() {
    select([0, 0])
    select([0, 1])

    #expect(app.selectedPaths == [[0, 1]])
    #expect(app.cell(at: [0, 0])?.isSelected == false)
    #expect(app.cell(at: [0, 1])?.isSelected == true)
    #expect(app.record.entries.isEmpty)
  }

  @Test func multipleSelectionAddsAndDeselectingRemoves() {
    app.view.allowsMultipleSelection = true
    select([1, 0])
    select([0, 1])
    #expect(app.selectedPaths == [[0, 1], [1, 0]])

    app.view.deselectItem(at: [0, 1], animated: false)
    #expect(app.selectedPaths == [[1, 0]])
    #expect(app.cell(at: [0, 1])?.isSelected == false)
    #expect(app.record.entries.isEmpty)
  }

  @Test func selectingNilClearsTheSelection() {
    select([0, 1])
    select(nil)
    #expect(app.selectedPaths.isEmpty)
  }

  @Test func aViewThatAllowsNoSelectionSelectsNothing() {
    app.view.allowsSelection = false
    select([0, 1])
    #expect(app.selectedPaths.isEmpty)
  }

  @Test func selectingScrollsOnlyWithAPosition() {
    select([0, 6])
    #expect(app.view.contentOffset.y == 0)

    app.view.selectItem(at: [0, 6], animated: false, scrollPosition: .top)
    #expect(app.view.contentOffset.y == 600)
  }

  @Test func theSelectionBelongsToTheItemAndNotToItsCell() {
    select([0, 0])
    app.scroll(to: 300)
    #expect(app.view.visibleCells.map(\.isSelected) == [false, false, false])

    app.scroll(to: 0)
    #expect(app.cell(at: [0, 0])?.isSelected == true)
  }

  @Test func reloadingTheDataClearsTheSelection() {
    select([0, 1])
    app.view.reloadData()
    #expect(app.selectedPaths.isEmpty)
  }

  @Test func theSelectionFollowsItsItemThroughUpdates() {
    select([0, 1])
    app.items[0].insert("x", at: 0)
    app.view.insertItems(at: [[0, 0]])
    #expect(app.selectedPaths == [[0, 2]])

    app.items.swapAt(0, 1)
    app.view.moveSection(0, toSection: 1)
    #expect(app.selectedPaths == [[1, 2]])
  }

  @Test func deletingAnItemDeselectsIt() {
    select([0, 1])
    app.items[0].remove(at: 1)
    app.view.deleteItems(at: [[0, 1]])
    #expect(app.selectedPaths.isEmpty)
  }
}
