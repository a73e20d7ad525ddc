import CollectionKit
import TestSupport
import Testing

/// What `text` tells the view depends on the kind of layout, and not on whose code it is.
@MainActor
struct TextInvalidationTests {
  private final class OwnFlow: UICollectionViewFlowLayout {}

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
