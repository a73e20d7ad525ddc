import CollectionKit
import TestSupport
import Testing

/// Each layout here has one of the faults that people report, and `check` has to name it.
@MainActor
struct LayoutCheckTests {
  private func findings(in layout: @escaping @MainActor () -> UICollectionViewLayout) -> [String] {
    let desk = Desk("data 3", layout: layout)
    #expect(desk.installLayout().isOK)
    return desk.run("check").codes
  }

  @Test func aSoundLayoutHasNoFinding() {
    #expect(findings { ColumnLayout() } == [])
  }

  @Test func aCacheThatIsNeverEmptiedIsStale() {
    final class Stale: ColumnLayout {
      override func prepare() {
        if cache.isEmpty { super.prepare() }
      }
    }
    #expect(findings { Stale() }.contains("stale-cache"))
  }

  @Test func aCacheThatOnlyGrowsHasDuplicates() {
    final class Growing: ColumnLayout {
      override func prepare() { cache += makeRows() }
    }
    #expect(findings { Growing() }.contains("duplicate-attributes"))
  }

  @Test func theItemMethodMustAnswer() {
    final class RectOnly: ColumnLayout {
      override func layoutAttributesForItem(at indexPath: IndexPath) -> Attributes? { nil }
    }
    #expect(findings { RectOnly() } == ["missing-item-attributes"])
  }

  @Test func aFlatCacheThatIgnoresTheSectionIsInconsistent() {
    final class Flat: ColumnLayout {
      override func layoutAttributesForItem(at path: IndexPath) -> Attributes? { cache[path.item] }
    }
    #expect(findings { Flat() } == ["inconsistent-attributes"])
  }

  @Test func theRectMethodMustGiveItemsThatBeginAboveTheRect() {
    final class ByTopEdge: ColumnLayout {
      override func layoutAttributesForElements(in rect: CGRect) -> [Attributes]? {
        cache.filter { (rect.minY..<rect.maxY).contains($0.frame.minY) }
      }
    }
    #expect(findings { ByTopEdge() }.contains("missing-in-rect"))
  }

  @Test func contentThatEndsBeforeTheLastRowIsTooSmall() {
    final class Short: ColumnLayout {
      override var collectionViewContentSize: CGSize { CGSize(width: 100, height: 700) }
    }
    #expect(findings { Short() } == ["content-too-small"])
  }

  @Test func framesThatFollowTheWidthNeedAResizeToInvalidate() {
    final class Deaf: ColumnLayout {
      override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }
    }
    #expect(findings { Deaf() } == ["ignores-resize"])
  }

  @Test func framesThatFollowTheOffsetNeedAScrollToInvalidate() {
    final class Fading: ColumnLayout {
      override func prepare() {
        super.prepare()
        let top = collectionView?.contentOffset.y ?? 0
        for row in cache where row.frame.minY < top {
          row.alpha = 0.5
        }
      }
    }
    #expect(findings { Fading() } == ["changed-without-invalidation"])
  }

  @Test func aFrameOfNegativeSizeIsInvalid() {
    final class Broken: ColumnLayout {
      override func prepare() {
        super.prepare()
        cache.first?.frame.size.height = -10
      }
    }
    #expect(findings { Broken() }.contains("invalid-frame"))
  }

  @Test func invalidatingOnEveryScrollToNoEffectIsNeedless() {
    final class Eager: ColumnLayout {
      override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }
    }
    #expect(findings { Eager() } == ["needless-invalidation"])
  }

  @Test func aFlowSubclassMustCopyWhatItChanges() {
    final class Editing: UICollectionViewFlowLayout {
      override func layoutAttributesForElements(
        in rect: CGRect
      ) -> [UICollectionViewLayoutAttributes]? {
        let elements = super.layoutAttributesForElements(in: rect)
        for element in elements ?? [] {
          element.alpha = 0.5
        }
        return elements
      }
    }
    #expect(findings { Editing() } == ["mutates-shared-attributes"])
  }

  @Test func aCopyThatDiffersIsNoEditOfTheOriginal() {
    final class Raised: UICollectionViewLayoutAttributes {
      override func copy(with zone: NSZone? = nil) -> Any {
        let copy = super.copy(with: zone) as! Raised
        MainActor.assumeIsolated { copy.zIndex = 7 }
        return copy
      }
    }
    final class Untouched: UICollectionViewFlowLayout {
      override class var layoutAttributesClass: AnyClass { Raised.self }
    }
    #expect(findings { Untouched() } == [])
  }

  @Test(arguments: [(1, []), (0, ["missing-in-rect"])])
  func showingOnlyTheTopCardIsSoundButShowingNoneIsNot(depth: Int, expected: [String]) {
    final class Stack: UICollectionViewFlowLayout {
      var depth = 1

      override func layoutAttributesForElements(
        in rect: CGRect
      ) -> [UICollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: rect)?.filter { $0.indexPath.item < depth }
      }
    }
    let found = findings {
      let stack = Stack()
      stack.depth = depth
      return stack
    }
    #expect(found == expected)
  }
}
