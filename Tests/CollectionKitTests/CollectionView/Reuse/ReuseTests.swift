import CollectionKit
import Testing

@MainActor
struct ReuseTests {
  /// Recorded on iOS 26.1 by github.com/Vercantez/openuikit.
  @Test func viewsLeaveBeforeOthersArriveAndTheLastOneInIsTheFirstOut() {
    let app = SpyApp.showing([10])
    app.scroll(to: 200)

    #expect(
      app.record.calls(to: "didEndDisplaying", "cellForItem", "prepareForReuse", "willDisplay") == [
        "didEndDisplaying 0.0", "didEndDisplaying 0.1",
        "cellForItem 0.3", "prepareForReuse a1", "willDisplay 0.3",
        "cellForItem 0.4", "prepareForReuse a0", "willDisplay 0.4",
      ])
  }

  @Test func aLongScrollMakesOnlyAsManyCellsAsAreEverOnScreen() {
    let app = SpyApp.showing([100])
    var cells: Set<UICollectionViewCell> = []
    for offset in stride(from: 0, through: 9700, by: 50) {
      app.scroll(to: CGFloat(offset))
      cells.formUnion(app.view.visibleCells)
    }
    #expect(cells.count == 4)
    #expect(app.visibleItems == ["a97", "a98", "a99"])
  }

  @Test func eachIdentifierHasItsOwnQueue() {
    final class Badge: UICollectionViewCell {}
    final class Alternating: NSObject, UICollectionViewDataSource {
      func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { 20 }

      func collectionView(
        _ view: UICollectionView, cellForItemAt path: IndexPath
      ) -> UICollectionViewCell {
        let identifier = path.item.isMultiple(of: 2) ? "badge" : SpyCell.identifier
        return view.dequeueReusableCell(withReuseIdentifier: identifier, for: path)
      }
    }
    let app = SpyApp(counts: [])
    let dataSource = Alternating()
    app.view.register(Badge.self, forCellWithReuseIdentifier: "badge")
    app.view.dataSource = dataSource
    app.view.layoutIfNeeded()

    withExtendedLifetime(dataSource) { app.scroll(to: 900) }

    let identifiers = app.visiblePaths.map { app.view.cellForItem(at: $0)?.reuseIdentifier }
    #expect(identifiers == ["cell", "badge", "cell"])
    #expect(app.view.cellForItem(at: [0, 10]) is Badge)
  }

  @Test func headersAreReusedToo() throws {
    let layout = SpyLayout()
    layout.headerHeight = 100
    let app = SpyApp.showing([5, 5], layout: layout)
    let first = try #require(
      app.view.supplementaryView(forElementKind: SpyLayout.header, at: [0, 0]))

    app.scroll(to: 600)

    #expect(app.record.entries.contains("didEndDisplayingSupplementary 0.0"))
    #expect(app.view.visibleSupplementaryViews(ofKind: SpyLayout.header) == [first])
    #expect(
      app.view.indexPathsForVisibleSupplementaryElements(ofKind: SpyLayout.header) == [[1, 0]])
  }

  @Test func aDecorationViewComesFromTheLayoutAndNotTheDataSource() {
    final class Backdrop: UICollectionReusableView {
      static var frames: [CGRect] = []

      override func apply(_ attributes: UICollectionViewLayoutAttributes) {
        Self.frames.append(attributes.frame)
      }
    }
    let frame = CGRect(x: 0, y: 0, width: 200, height: 250)
    let layout = SpyLayout()
    layout.register(Backdrop.self, forDecorationViewOfKind: "backdrop")
    layout.afterPrepare = { elements in
      let backdrop = SpyLayout.Attributes(forDecorationViewOfKind: "backdrop", with: [0, 0])
      backdrop.frame = frame
      elements.append(backdrop)
    }
    let app = SpyApp(counts: [1], layout: layout)
    app.view.layoutIfNeeded()

    #expect(Backdrop.frames == [frame])
    #expect(app.record.calls(to: "viewForSupplementary").isEmpty)
  }
}
