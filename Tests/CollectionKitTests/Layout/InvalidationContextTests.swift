import CollectionKit
import Testing

@MainActor
struct InvalidationContextTests {
  let context = UICollectionViewLayoutInvalidationContext()

  @Test func aNewContextAsksForNothing() {
    #expect(!context.invalidateEverything)
    #expect(!context.invalidateDataSourceCounts)
    #expect(context.invalidatedItemIndexPaths == nil)
    #expect(context.invalidatedSupplementaryIndexPaths == nil)
  }

  @Test func pathsAddUpByKind() {
    context.invalidateItems(at: [[0, 1]])
    context.invalidateItems(at: [[0, 2]])
    context.invalidateSupplementaryElements(ofKind: "badge", at: [[0, 1]])
    context.invalidateSupplementaryElements(ofKind: "badge", at: [[0, 2]])
    context.invalidateDecorationElements(ofKind: "shelf", at: [[1, 0]])
    context.invalidateDecorationElements(ofKind: "wall", at: [[2, 0]])

    #expect(context.invalidatedItemIndexPaths == [[0, 1], [0, 2]])
    #expect(context.invalidatedSupplementaryIndexPaths == ["badge": [[0, 1], [0, 2]]])
    #expect(context.invalidatedDecorationIndexPaths == ["shelf": [[1, 0]], "wall": [[2, 0]]])
  }
}
