import CollectionKit
import Testing

@MainActor
struct ReconfigureInBatchTests {
  /// As recorded, the cell that was at that path is configured from the new model, and then shifts.
  @Test func reconfiguringAnItemThatTheBatchShiftsShowsTheWrongItem() {
    let app = SpyApp.showing([2])
    app.view.performBatchUpdates {
      app.items[0].insert("new", at: 0)
      app.view.insertItems(at: [[0, 0]])
      app.view.reconfigureItems(at: [[0, 1]])
    }
    #expect(app.issues.isEmpty)
    #expect(app.visibleItems == ["new", "a0", "a0"])
  }
}
