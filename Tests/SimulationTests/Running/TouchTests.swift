import TestSupport
import Testing

@MainActor
struct TouchTests {
  @Test(arguments: [
    ("tap A; tap B", ["B"]), ("tap A; tap A", ["A"]), ("select A; select C", ["C"]),
    ("set allowsMultipleSelection on; tap A; tap B", ["A", "B"]),
    ("set allowsMultipleSelection on; tap A; tap B; tap A", ["B"]),
    ("set allowsMultipleSelection on; select A B C; deselect B", ["A", "C"]),
    ("set allowsMultipleSelection on; select A B C; deselect", []),
    ("tap B; delete A", ["B"]), ("tap B; drag B D", ["B"]), ("tap B; reload data", []),
  ])
  func theSelectionAfterTouches(commands: String, selected: [String]) {
    #expect(Desk("data 4; \(commands)").selectedIds == selected)
  }

  /// Public logs and Apple's header disagree on where `didUnhighlight` comes, so it is left out.
  @Test func aTapAsksTheDelegateAndDeselectsBeforeItSelects() {
    let calls = Desk("data 4; tap A").run("tap B").calls.map(\.method)
    let ordered = calls.filter { $0 != .didUnhighlight }
    #expect(ordered == [.shouldHighlight, .didHighlight, .shouldSelect, .didDeselect, .didSelect])
    #expect(calls.contains(.didUnhighlight))
  }

  @Test func selectingFromCodeCallsNoDelegate() {
    #expect(Desk("data 4").run("select B").calls.isEmpty)
  }

  @Test func aDragTellsTheDataSourceOnce() {
    let desk = Desk("data 4")
    #expect(desk.run("drag A C").count(of: .moveItem) == 1)
    #expect(desk.ids == [["B", "C", "A", "D"]])
    #expect(desk.run("expect consistent").isOK)
  }

  @Test(arguments: [
    ("tap 0.99", "off-screen"), ("drag 0.99 0.0", "off-screen"), ("select 0.100", "bad-path"),
    ("model add; drag A B", "not-applicable"),
  ])
  func aTouchThatCannotHappenIsRefused(commands: String, code: String) {
    #expect(Desk("data 100").run(commands).codes == [code])
  }
}
