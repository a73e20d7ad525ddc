import TestSupport
import Testing

@MainActor
struct UndoTests {
  @Test(arguments: [
    "delete B", "data 1", "scroll by 200", "rotate", "tap A", "set itemSize 90x90", "layout circle",
    "batch; delete A; insert 0.5; end", "apply C B", "device ipad", "drag A C", "reset",
  ])
  func undoTakesAChangeBackAndRedoMakesItAgain(command: String) {
    let desk = Desk("data 100")
    func appearance() -> [String] { ["state", "items", "visible"].map { desk.text($0) } }
    let before = appearance()
    desk.run(command)
    let after = appearance()
    #expect(after != before)

    desk.run("undo")
    #expect(appearance() == before)
    desk.run("redo")
    #expect(appearance() == after)
  }

  @Test func undoPassesOverLooksAndFailures() {
    let desk = Desk("data 3; delete B")
    desk.attempt("delete 0.9; view insert 0.0; visible")
    #expect(desk.run("undo").notes == ["Undid `delete B`."])
    #expect(desk.ids == [["A", "B", "C"]])
  }

  @Test func aNewChangeLeavesNothingToRedo() {
    #expect(Desk("data 3; delete B; undo; add").run("redo").codes == ["nothing-to-redo"])
  }

  @Test func aNewSessionHasNothingToUndo() {
    #expect(Desk().run("undo").codes == ["nothing-to-undo"])
  }

  @Test func resetStartsAfresh() {
    #expect(Desk("data 3; rotate; layout circle; reset").text("state") == Desk().text("state"))
  }
}
