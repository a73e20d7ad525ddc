import CollectionKit
import TestSupport
import Testing

/// Each world is current only while it runs, so sessions and their scratch copies never mix.
@MainActor
struct CurrentWorldTests {
  /// As wide as the screen, and 10 high for each of the app's items.
  private final class ScreenLayout: UICollectionViewLayout {
    override var collectionViewContentSize: CGSize {
      CGSize(
        width: UIScreen.main.bounds.width,
        height: 10 * CGFloat(SimulatedApp.current.itemCount(inSection: 0)))
    }
  }

  /// Asks the data source itself on each scroll, and turns animations off.
  private final class MeddlingLayout: UICollectionViewFlowLayout {
    override func shouldInvalidateLayout(forBoundsChange bounds: CGRect) -> Bool {
      if let view = collectionView { _ = view.dataSource?.numberOfSections(in: view) }
      UIView.setAnimationsEnabled(false)
      return false
    }
  }

  @Test func aLayoutChangesNeitherTheViewsCountsNorAnotherWorld() {
    let desk = Desk("data 200") { MeddlingLayout() }
    #expect(desk.installLayout().isOK)
    desk.run("model delete 0.199; scroll by 1")
    #expect(desk.run("attrs 0.199").isOK)
    #expect(UIView.areAnimationsEnabled)
  }

  @Test func twoSessionsTakeTurns() {
    let phone = Desk("device iphone-16; data 3") { ScreenLayout() }
    let tablet = Desk("device ipad; data 5") { ScreenLayout() }
    for desk in [phone, tablet] {
      #expect(desk.installLayout().isOK)
    }
    #expect(phone.run("invalidate").status?.contentSize == CGSize(width: 393, height: 30))
    #expect(tablet.run("invalidate").status?.contentSize == CGSize(width: 820, height: 50))
  }

  @Test(arguments: ["rotate", "check", "fuzz 5", "batch; delete 0.0; reload 0.0; end"])
  func aCommandLeavesNoWorldCurrent(command: String) {
    let device = SimulatedDevice.current
    let app = SimulatedApp.current
    Desk("device ipad; data 5").run(command)
    #expect(SimulatedDevice.current === device)
    #expect(SimulatedApp.current === app)
  }
}
