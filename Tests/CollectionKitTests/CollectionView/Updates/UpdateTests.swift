import CollectionKit
import Testing

/// What is on screen after each kind of update.
@MainActor
struct UpdateTests {
  @Test(arguments: 0...2)
  func anInsertMakesOneCell(item: Int) {
    let app = SpyApp.showing([2])
    app.items[0].insert("x", at: item)
    app.view.insertItems(at: [[0, item]])

    #expect(app.visibleItems == app.items[0])
    #expect(app.record.calls(to: "cellForItem") == ["cellForItem 0.\(item)"])
  }

  @Test(arguments: 0..<3)
  func aDeleteRetiresOneCellAndBringsTheNextOnScreen(item: Int) {
    let app = SpyApp.showing([4])
    app.items[0].remove(at: item)
    app.view.deleteItems(at: [[0, item]])

    #expect(app.visibleItems == app.items[0])
    #expect(app.record.calls(to: "didEndDisplaying") == ["didEndDisplaying 0.\(item)"])
    #expect(app.record.calls(to: "cellForItem") == ["cellForItem 0.2"])
  }

  @Test(arguments: 0..<3, 0..<3)
  func aMoveKeepsItsCell(source: Int, destination: Int) {
    let app = SpyApp.showing([3])
    let cell = app.cell(at: [0, source])
    app.items[0].insert(app.items[0].remove(at: source), at: destination)
    app.view.moveItem(at: [0, source], to: [0, destination])

    #expect(app.visibleItems == app.items[0])
    #expect(app.cell(at: [0, destination]) === cell)
    #expect(cell?.frame.minY == CGFloat(destination * 100))
    #expect(app.record.calls(to: "cellForItem").isEmpty)
  }

  @Test func aReloadReplacesTheCell() {
    let app = SpyApp.showing([3])
    let old = app.cell(at: [0, 1])
    app.items[0][1] = "x"
    app.view.reloadItems(at: [[0, 1]])

    #expect(app.visibleItems == ["a0", "x", "a2"])
    #expect(app.cell(at: [0, 1]) !== old)
  }

  /// Apple documents `reconfigureItems(at:)` as keeping the cell and skipping `prepareForReuse`.
  @Test func aReconfigureKeepsTheCellAndSkipsThoseOffScreen() {
    let app = SpyApp.showing([10])
    let old = app.cell(at: [0, 1])
    app.items[0][1] = "x"
    app.view.reconfigureItems(at: [[0, 1], [0, 9]])

    #expect(app.visibleItems == ["a0", "x", "a2"])
    #expect(app.cell(at: [0, 1]) === old)
    #expect(app.record.calls(to: "cellForItem", "prepareForReuse") == ["cellForItem 0.1"])
  }

  @Test func aReconfiguredCellIsMeasuredAgain() {
    let layout = SpyLayout()
    layout.acceptsPreferredSizes = true
    let app = SpyApp.showing([3], layout: layout)

    app.preferredHeights["a0"] = { _ in 40 }
    app.view.reconfigureItems(at: [[0, 0]])
    app.view.layoutIfNeeded()

    #expect(app.cell(at: [0, 1])?.frame.minY == 40)
  }

  @Test func sectionsAreInsertedDeletedMovedAndReloaded() {
    let app = SpyApp.showing([1, 1])

    app.items.insert(["x"], at: 1)
    app.view.insertSections([1])
    #expect(app.visibleItems == ["a0", "x", "b0"])

    app.items.removeFirst()
    app.view.deleteSections([0])
    #expect(app.visibleItems == ["x", "b0"])

    app.items.swapAt(0, 1)
    app.view.moveSection(0, toSection: 1)
    #expect(app.visibleItems == ["b0", "x"])

    app.items[0] = ["y", "z"]
    app.view.reloadSections([0])
    #expect(app.visibleItems == ["y", "z", "x"])
    #expect(app.issues.isEmpty)
  }

  @Test func aHeaderFollowsItsSection() {
    let layout = SpyLayout()
    layout.headerHeight = 20
    let app = SpyApp.showing([1, 1], layout: layout)
    let header = app.view.supplementaryView(forElementKind: SpyLayout.header, at: [1, 0])

    app.items.removeFirst()
    app.view.deleteSections([0])

    #expect(app.view.supplementaryView(forElementKind: SpyLayout.header, at: [0, 0]) === header)
    #expect(header?.frame.minY == 0)
  }

  /// Each pattern of bits deletes some of four items and inserts at some of the first four places.
  @Test(arguments: 0..<16, 0..<16)
  func deletesCountBeforeTheBatchAndInsertsAfterIt(deleteBits: Int, insertBits: Int) {
    let app = SpyApp.showing([8], size: CGSize(width: 200, height: 1200))
    let deleted = (0..<4).filter { deleteBits & (1 << $0) != 0 }
    let inserted = (0..<4).filter { insertBits & (1 << $0) != 0 }

    app.view.performBatchUpdates {
      for item in deleted.reversed() {
        app.items[0].remove(at: item)
      }
      for item in inserted {
        app.items[0].insert("new\(item)", at: item)
      }
      app.view.insertItems(at: inserted.map { [0, $0] })
      app.view.deleteItems(at: deleted.map { [0, $0] })
    }

    #expect(app.issues.isEmpty)
    #expect(app.visibleItems == app.items[0])
    #expect(app.record.calls(to: "cellForItem").count == inserted.count)
  }

  @Test func aModelChangedInAnotherOrderLeavesTheWrongItemsOnScreen() {
    let app = SpyApp.showing([3])
    app.items[0].removeLast()
    app.view.deleteItems(at: [[0, 0]])

    #expect(app.issues.isEmpty)
    #expect(app.visibleItems == ["a1", "a2"])
  }
}
