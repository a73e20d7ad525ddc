import CollectionKit
import TestSupport
import Testing

/// The trace names the method that ran.
@MainActor
struct InvalidationTraceTests {
  private final class Deaf: UICollectionViewFlowLayout {
    override func invalidateLayout() {}
  }

  private final class Forwarding: UICollectionViewFlowLayout {
    override func invalidateLayout() { super.invalidateLayout() }
  }

  private final class Substituting: UICollectionViewFlowLayout {
    override func invalidateLayout() {
      let context = UICollectionViewFlowLayoutInvalidationContext()
      context.invalidateFlowLayoutDelegateMetrics = false
      invalidateLayout(with: context)
    }
  }

  private final class Swallowing: UICollectionViewFlowLayout {
    override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {}
  }

  private func desk(_ layout: @escaping @MainActor () -> UICollectionViewLayout) -> Desk {
    let desk = Desk("data 3", layout: layout)
    #expect(desk.installLayout().isOK)
    return desk
  }

  @Test func anOverrideThatSkipsSuperIsTracedAsThePlainMethod() {
    let desk = desk { Deaf() }
    let text = desk.text("invalidate")
    #expect(text.hasPrefix("  layout  invalidateLayout()  (the app called invalidateLayout)\n"))
    #expect(!text.contains("with:"))
  }

  @Test func aContextOfTheOverridesOwnIsTracedInsideThePlainMethod() {
    let calls = desk { Substituting() }.run("invalidate").calls.prefix(2)
    #expect(calls.map(\.spelling) == ["invalidateLayout()", "invalidateLayout(with:)"])
    #expect(calls.map(\.depth) == [0, 1])
    #expect(calls.map(\.arguments) == [[], [.text("flowLayoutAttributes")]])
  }

  @Test(arguments: ["set scale 3", "set fontSize 20", "set minimumLineSpacing 4 section 0"])
  func aSettingThatGoesUnheardIsTraced(command: String) {
    #expect(desk { Deaf() }.run(command).calls.first?.spelling == "invalidateLayout()")
  }

  @Test func statsCountsThePlainMethodApart() throws {
    let desk = desk { Deaf() }
    desk.run("invalidate; invalidate; invalidate metrics")
    guard case .stats(let tallies) = desk.run("stats").answer else { throw CancellationError() }
    // The change of layout made one more plain call, and `data` one with a context.
    #expect(tallies.first { $0.name == "invalidateLayout()" }?.total == 3)
    #expect(tallies.first { $0.name == "invalidateLayout(with:)" }?.total == 2)
  }

  @Test func aCallThatReachesTheContextMethodIsTracedAsThat() {
    for desk in [desk { Forwarding() }, desk { Swallowing() }] {
      #expect(desk.run("invalidate").calls.first?.spelling == "invalidateLayout(with:)")
    }
  }

  @Test func theWitnessHearsEachMethodBeforeItRuns() {
    let desk = desk { Forwarding() }
    var heard: [String] = []
    CallLog.witness = { _, spelling in heard.append(spelling) }
    defer { CallLog.witness = nil }
    desk.run("invalidate")
    let withContext = "invalidateLayout(with: flowLayoutAttributes, delegateMetrics)"
    #expect(heard.prefix { $0 != "prepare()" }.suffix(2) == ["invalidateLayout()", withContext])
  }
}
