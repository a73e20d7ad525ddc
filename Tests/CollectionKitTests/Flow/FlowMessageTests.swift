import CollectionKit
import Testing

/// UIKit's words are from public logs.
struct FlowMessageTests: FlowSuite {
  @Test func anItemThatIsTooWideIsLogged() {
    let rig = show([size(50, 5), size(400, 5)], in: flow())
    let expected = """
      The behavior of the UICollectionViewFlowLayout is not defined because:
      the item width must be less than the width of the UICollectionView minus the section insets \
      left and right values, minus the content insets left and right values.
      """
    #expect(rig.messages == [expected])
    #expect(rig.issues.first?.severity == .warning)
    #expect(rig.issues.first?.detail == "0.1 has the width 400, and there is room for 375.")
  }

  @Test func anItemThatIsTooTallIsLogged() {
    let expected = """
      The behavior of the UICollectionViewFlowLayout is not defined because:
      the item height must be less than the height of the UICollectionView minus the section insets \
      top and bottom values, minus the content insets top and bottom values.
      """
    #expect(
      show([size(5, 101)], in: flow(direction: .horizontal), height: 100).messages == [expected])
  }

  @Test func aNegativeSizeFromTheDelegateIsAnException() {
    let rig = show([size(-1, 5)], in: flow())
    #expect(rig.messages == ["negative sizes are not supported in the flow layout"])
    #expect(rig.issues.first?.severity == .exception)
  }

  // That the size is then ignored is inferred.
  @Test(arguments: [0, -5] as [CGFloat]) func anItemSizeThatIsNotPositiveIsLogged(width: CGFloat) {
    let layout = flow()
    let rig = LayoutRig(layout, counts: [1])
    layout.itemSize = size(width, 5)
    #expect(rig.messages == ["Negative or zero item sizes are not supported by flow layout."])
    #expect(rig.issues.first?.severity == .warning)
    #expect(layout.itemSize == size(50, 50))
  }

  // UIKit's tolerance is unknown, so this warning is the simulation's own.
  @Test(arguments: [5, 6] as [CGFloat]) func aFitThatDependsOnTheToleranceIsWarnedOf(
    lastHeight: CGFloat
  ) {
    let width: CGFloat = 125.000_000_1
    let rig = show(
      [size(width, 5), size(width, 5), size(width, lastHeight)], in: flow(interitemSpacing: 0))
    #expect(rig.codes == ["fit-tolerance"])
    #expect(rig.view.contentSize.height == lastHeight)
  }
}
