import BatchUpdates
import CollectionKit
import Reports
import TestSupport
import Testing

@testable import Simulation

/// An app that shares nothing with the shell's: its own cell, data source, delegate and layout.
/// A tap deletes the fruit that was tapped.
@MainActor
private final class FruitApp: NSObject, Subject, UICollectionViewDataSource,
  UICollectionViewDelegateFlowLayout
{
  final class FruitCell: UICollectionViewCell {
    var fruit = ""
  }

  let view: UICollectionView
  private var fruits: [String]
  private let makeLayout: () -> UICollectionViewLayout

  init(frame: CGRect, fruits: [String], layout: @escaping () -> UICollectionViewLayout) {
    self.fruits = fruits
    makeLayout = layout
    view = UICollectionView(frame: frame, collectionViewLayout: layout())
    super.init()
    view.register(FruitCell.self, forCellWithReuseIdentifier: "fruit")
    view.delegate = self
    view.dataSource = self
  }

  func makeTwin(frame: CGRect) -> (any Subject)? {
    FruitApp(frame: frame, fruits: fruits, layout: makeLayout)
  }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    fruits.count
  }

  func collectionView(
    _ view: UICollectionView, cellForItemAt path: IndexPath
  ) -> UICollectionViewCell {
    let cell = view.dequeueReusableCell(withReuseIdentifier: "fruit", for: path)
    (cell as? FruitCell)?.fruit = fruits[path.item]
    return cell
  }

  func collectionView(_ view: UICollectionView, didSelectItemAt path: IndexPath) {
    fruits.remove(at: path.item)
    view.deleteItems(at: [path])
  }

  /// Twenty points for each letter, in rows 300 high.
  func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath
  ) -> CGSize {
    CGSize(width: 20 * fruits[path.item].count, height: 300)
  }
}

/// Full-width rows, 100 high, which keep the width that they first had.
private final class StubbornLayout: UICollectionViewLayout {
  private var rows: [UICollectionViewLayoutAttributes] = []

  override func prepare() {
    guard rows.isEmpty, let view = collectionView else { return }
    rows = (0..<view.numberOfItems(inSection: 0)).map { item in
      let row = UICollectionViewLayoutAttributes(forCellWith: [0, item])
      row.frame = CGRect(x: 0, y: 100 * CGFloat(item), width: view.bounds.width, height: 100)
      return row
    }
  }

  override var collectionViewContentSize: CGSize {
    CGSize(width: collectionView?.bounds.width ?? 0, height: 100 * CGFloat(rows.count))
  }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]?
  { rows }
  override func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
    rows[path.item]
  }
  override func shouldInvalidateLayout(forBoundsChange bounds: CGRect) -> Bool {
    bounds.size != collectionView?.bounds.size
  }
}

/// The view is 375x667. In flow, pomegranate (220) and fig (60) share the first line, and
/// blackcurrant (240), watermelon (200) and passionfruit (240) have one each, 310 apart.
@MainActor
struct ForeignSubjectTests {
  private func desk(
    layout: @escaping () -> UICollectionViewLayout = { UICollectionViewFlowLayout() }
  ) -> Desk {
    var services = Services()
    let fruits = ["pomegranate", "fig", "blackcurrant", "watermelon", "passionfruit"]
    services.makeSubject = { FruitApp(frame: $0, fruits: fruits, layout: layout) }
    return Desk(services: services)
  }

  @Test func visibleListsItsCells() {
    #expect(
      desk().frames("visible") == [
        "0,0 220x300", "315,0 60x300", "67.5,310 240x300", "87.5,620 200x300",
      ])
  }

  @Test func cellsListsItsCellsAndThePool() throws {
    let desk = desk()
    desk.run("scroll to 400")
    guard case .cells(let onScreen, _, let pool, let made) = desk.run("cells").answer else {
      throw Diagnostic.error(.expectation, "no cells")
    }
    // The first line's two cells have left, and the last fruit has taken the later of them.
    #expect(onScreen.map(\.path) == [ItemPath(0, 2), ItemPath(0, 3), ItemPath(0, 4)])
    #expect(onScreen.map(\.number) == [3, 4, 2])
    #expect(onScreen.allSatisfy { $0.staleness == nil })
    #expect(pool == [1])
    #expect(made == 4)
  }

  @Test func aTapReachesItsDelegateAndItsUpdateRuns() {
    let desk = desk()
    let report = desk.run("tap 0.1")
    #expect(report.isOK)
    #expect(report.count(of: .didSelect) == 1)
    #expect(report.count(of: .prepareForUpdates) == 1)
    #expect(desk.state.counts == [4])
    #expect(desk.state.modelCounts == [4])
  }

  @Test func theTraceHasTheMethodsThatItImplementsAndNoOthers() {
    let report = desk().run("reload data")
    let calls = report.calls.filter { [.dataSource, .delegate].contains($0.method.receiver) }
    #expect(calls.map(\.method) == [.numberOfItems, .sizeForItem, .cellForItem])
    #expect(calls.map(\.count) == [1, 5, 4])
  }

  @Test func undoBringsBackWhatATapDeleted() {
    let desk = desk()
    desk.run("tap 0.1; undo")
    #expect(desk.state.counts == [5])
  }

  @Test func whyGivesFlowsArithmetic() {
    let text = desk().text("why 0.2")
    #expect(text.hasPrefix("0.2 has the frame 67.5,310 240x300"))
    #expect(!text.contains("cannot be seen"))
  }

  @Test func whyLooksAtItsOwnLayoutFromOutside() {
    let text = desk { StubbornLayout() }.text("why 0.2")
    #expect(text.contains("The nearest view above it is 0.1, 0 away."))
  }

  @Test(arguments: ["check", "fuzz 30"])
  func anAuditPassesASoundLayout(command: String) {
    let desk = desk()
    desk.run("tap 0.0")
    let text = desk.text(command)
    #expect(text.contains("UICollectionViewFlowLayout"))
    #expect(text.hasSuffix("nothing found."))
  }

  @Test(arguments: ["check", "fuzz 30"])
  func anAuditFindsAStaleCache(command: String) {
    #expect(desk { StubbornLayout() }.run(command).codes == ["stale-cache"])
  }

  @Test func aTeachingLayoutCanBePutInFrontOfIt() {
    let desk = desk()
    desk.run("layout circle")
    #expect(desk.frames("visible").count == 5)
    #expect(desk.run("check").isOK)
  }

  @Test func pathsAreCheckedAgainstItsCounts() {
    #expect(
      desk().run("why 0.5").diagnostics.map(\.message) == [
        "there is no item 0.5: section 0 has 0.0..0.4"
      ])
  }

  @Test(arguments: [
    "data 3", "add", "batch; delete 0.0; end", "apply A", "diff A", "set sectionInset 4 section 0",
  ])
  func theModelsOwnCommandsAreRefused(command: String) {
    let desk = desk()
    #expect(desk.run(command).codes == ["not-applicable"])
    #expect(desk.state.counts == [5])
  }
}
