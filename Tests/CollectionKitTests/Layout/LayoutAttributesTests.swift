import CollectionKit
import Testing

@MainActor
struct LayoutAttributesTests {
  let attributes = UICollectionViewLayoutAttributes(forCellWith: [1, 2])

  init() {
    attributes.frame = CGRect(x: 10, y: 20, width: 100, height: 40)
  }

  @Test func aNewSizeKeepsTheCentreAndANewCentreKeepsTheSize() {
    attributes.bounds.size = CGSize(width: 20, height: 20)
    #expect(attributes.frame.spelled == "50,30 20x20")

    attributes.center = .zero
    #expect(attributes.frame.spelled == "-10,-10 20x20")
  }

  @Test func aTransformChangesTheFrameButNotTheSize() {
    attributes.transform = CGAffineTransform(rotationAngle: .pi / 2)
    #expect(attributes.frame.spelled == "40,-10 40x100")
    #expect(attributes.size.spelled == "100x40")
  }

  @Test func aCopyIsEqualUntilAnyPropertyChanges() throws {
    let changes: [(UICollectionViewLayoutAttributes) -> Void] = [
      { $0.frame.origin.x = 0 }, { $0.alpha = 0 }, { $0.zIndex = 1 }, { $0.isHidden = true },
      { $0.indexPath = [0, 0] }, { $0.transform3D = CATransform3DMakeTranslation(0, 0, 1) },
    ]
    for change in changes {
      let copy = try #require(attributes.copy() as? UICollectionViewLayoutAttributes)
      #expect(copy == attributes)
      #expect(copy.hash == attributes.hash)

      change(copy)
      #expect(copy != attributes)
    }
  }

  @Test func aCopyKeepsItsClass() {
    final class Tinted: UICollectionViewLayoutAttributes {}
    #expect(Tinted(forCellWith: [0, 0]).copy() is Tinted)
  }
}
