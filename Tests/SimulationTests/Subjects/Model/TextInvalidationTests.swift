import CollectionKit
import TestSupport
import Testing

/// What `text` tells the view depends on the kind of layout, and not on whose code it is.
@MainActor
struct TextInvalidationTests {
  private final class OwnFlow: UICollectionViewFlowLayout {}

  /// Ten points high for each letter of the first item's text.
  private final class ReadingFlow: UICollectionViewFlowLayout {
    override func prepare() {
      let letterCount = SimulatedApp.current.text(at: [0, 0]).count
      itemSize = CGSize(width: 50, height: 10 * max(1, letterCount))
    }
  }

  @Test func aFlowLayoutThatHasReadTheTextIsInvalidated() {
    let desk = Desk("data 1") { ReadingFlow() }
    #expect(desk.installLayout().isOK)
    desk.run("text 0.0 Hello")
    #expect(desk.frames("visible").map { $0.hasSuffix(" 50x50") } == [true])
    desk.run("text 0.0 Hi")
    #expect(desk.frames("visible").map { $0.hasSuffix(" 50x20") } == [true])
  }

  @Test func aLoadedFlowLayoutGetsTheCallsOfTheBuiltInOne() {
    let builtIn = Desk("data 3")
    let loaded = Desk("data 3") { OwnFlow() }
    #expect(loaded.installLayout().isOK)

    let calls = loaded.run("text 0.1 Hello").calls
    #expect(
      calls.map(\.method) == [.cellForItem, .preferredAttributes, .shouldInvalidateForPreferred])
    #expect(calls == builtIn.run("text 0.1 Hello").calls)
  }

  @Test func aLayoutThatMayHaveAskedItsDelegateIsInvalidated() {
    let builtIn = Desk("data 3; layout waterfall")
    let loaded = Desk("data 3") { UICollectionViewLayout() }
    #expect(loaded.installLayout().isOK)

    for desk in [builtIn, loaded] {
      #expect(desk.run("text 0.1 Hello").calls.first?.cause == .itemText)
    }
  }
}
