import CollectionKit
import Testing

@MainActor
struct FindingElementsTests {
  @Test(arguments: [(y: 0.0, item: 0), (y: 99.5, item: 0), (y: 100, item: 1), (y: 4250, item: 42)])
  func aPointFindsItsItemOnScreenOrOff(y: Double, item: Int) {
    let app = SpyApp.showing([50])
    #expect(app.view.indexPathForItem(at: CGPoint(x: 10, y: y)) == [0, item])
  }

  @Test func aPointInAHeaderOrBeyondTheContentFindsNoItem() {
    let layout = SpyLayout()
    layout.headerHeight = 40
    let app = SpyApp.showing([1], layout: layout)

    #expect(app.view.indexPathForItem(at: CGPoint(x: 10, y: 20)) == nil)
    #expect(app.view.indexPathForItem(at: CGPoint(x: 10, y: 200)) == nil)
    #expect(app.view.indexPathForItem(at: CGPoint(x: 10, y: 900)) == nil)
  }

  @Test(arguments: 0..<3)
  func ofOverlappingItemsTheFrontOneIsFound(front: Int) {
    let layout = SpyLayout()
    layout.afterPrepare = { elements in
      for element in elements {
        element.frame.origin = .zero
      }
      elements[front].zIndex = 1
    }
    let app = SpyApp.showing([3], layout: layout)
    #expect(app.view.indexPathForItem(at: CGPoint(x: 10, y: 10)) == [0, front])
  }

  @Test func onlyACellOnScreenHasAPath() throws {
    let app = SpyApp.showing([10])
    app.scroll(to: 50)
    let cell = try #require(app.view.cellForItem(at: [0, 0]))
    #expect(app.view.indexPath(for: cell) == [0, 0])

    app.scroll(to: 100)
    #expect(app.view.indexPath(for: cell) == nil)
    #expect(app.view.cellForItem(at: [0, 0]) == nil)
  }

  @Test func aHeadersAttributesAreFoundOffScreen() {
    let layout = SpyLayout()
    layout.headerHeight = 40
    let app = SpyApp.showing([10, 1], layout: layout)

    let header = app.view.layoutAttributesForSupplementaryElement(
      ofKind: SpyLayout.header, at: [1, 0])
    #expect(header?.frame == CGRect(x: 0, y: 1040, width: 200, height: 40))
    #expect(app.view.supplementaryView(forElementKind: SpyLayout.header, at: [1, 0]) == nil)
  }
}
