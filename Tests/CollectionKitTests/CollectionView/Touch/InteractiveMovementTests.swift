import CollectionKit
import Testing

/// That the data source hears of a drag once, at its end, comes from public logs.
@MainActor
struct InteractiveMovementTests {
  let layout = SpyLayout()
  let app: SpyApp
  let thirdRow = CGPoint(x: 100, y: 250)

  init() {
    app = SpyApp.showing([5], layout: layout)
  }

  @Test func theDataSourceMayRefuseADrag() {
    app.canMoveItems = false
    #expect(!app.view.beginInteractiveMovementForItem(at: [0, 0]))
    #expect(app.record.entries == ["canMoveItem 0.0"])
  }

  @Test func onlyOneCellOnScreenCanBeDragged() {
    #expect(!app.view.beginInteractiveMovementForItem(at: [0, 4]))
    #expect(app.view.beginInteractiveMovementForItem(at: [0, 0]))
    #expect(!app.view.beginInteractiveMovementForItem(at: [0, 1]))
  }

  @Test func eachStepNamesTheMovedItemAndLeavesTheDataAlone() throws {
    app.view.beginInteractiveMovementForItem(at: [0, 0])
    app.view.updateInteractiveMovementTargetPosition(CGPoint(x: 100, y: 150))
    app.view.updateInteractiveMovementTargetPosition(thirdRow)

    let context = try #require(layout.contexts.last)
    #expect(context.previousIndexPathsForInteractivelyMovingItems == [[0, 1]])
    #expect(context.targetIndexPathsForInteractivelyMovingItems == [[0, 2]])
    #expect(context.interactiveMovementTarget == thirdRow)
    #expect(app.record.calls(to: "moveItem").isEmpty)
  }

  @Test func theEndMovesTheItemOnceAndThenInvalidates() {
    app.view.selectItem(at: [0, 0], animated: false, scrollPosition: [])
    app.view.beginInteractiveMovementForItem(at: [0, 0])
    app.view.updateInteractiveMovementTargetPosition(thirdRow)
    app.record.clear()

    app.view.endInteractiveMovement()
    app.view.layoutIfNeeded()

    let calls = app.record.calls(to: "moveItem", "invalidateWithContext")
    #expect(calls == ["moveItem 0.0 to 0.2", "invalidateWithContext"])
    #expect(app.visibleItems == ["a1", "a2", "a0"])
    #expect(app.cell(at: [0, 2])?.frame.minY == 200)
    #expect(app.selectedPaths == [[0, 2]])
  }

  @Test func aCancelledDragMovesNothing() {
    app.view.beginInteractiveMovementForItem(at: [0, 0])
    app.view.updateInteractiveMovementTargetPosition(thirdRow)
    app.view.cancelInteractiveMovement()
    app.view.layoutIfNeeded()

    #expect(app.record.calls(to: "moveItem").isEmpty)
    #expect(app.visibleItems == ["a0", "a1", "a2"])
  }

  @Test func aPositionOverNoItemKeepsTheLastTarget() {
    app.view.beginInteractiveMovementForItem(at: [0, 0])
    app.view.updateInteractiveMovementTargetPosition(thirdRow)
    app.view.updateInteractiveMovementTargetPosition(CGPoint(x: 100, y: 9000))
    app.view.endInteractiveMovement()
    #expect(app.record.calls(to: "moveItem") == ["moveItem 0.0 to 0.2"])
  }

  @Test func stepsWithNoDragDoNothing() {
    app.view.updateInteractiveMovementTargetPosition(thirdRow)
    app.view.endInteractiveMovement()
    #expect(app.record.entries.isEmpty)
  }

  @Test func theDraggedItemFollowsTheFingerInFrontOfTheRest() {
    let attributes = layout.layoutAttributesForInteractivelyMovingItem(
      at: [0, 0], withTargetPosition: thirdRow)
    #expect(attributes.frame == CGRect(x: 0, y: 200, width: 200, height: 100))
    #expect(attributes.zIndex > 0)
  }
}
