import CollectionKit

/// A layout as tutorials write it: `prepare()` makes an attributes object for each item, and the
/// rect method filters them all.
final class TutorialLayout: UICollectionViewLayout {
  private let spacing: CGFloat = 10
  private var cache: [UICollectionViewLayoutAttributes] = []
  private var contentHeight: CGFloat = 0

  override func prepare() {
    guard let collectionView,
      let delegate = collectionView.delegate as? any UICollectionViewDelegateFlowLayout
    else { return }
    cache = []
    contentHeight = 0

    let width = collectionView.bounds.width
    var origin = CGPoint.zero
    for item in 0..<collectionView.numberOfItems(inSection: 0) {
      let indexPath = IndexPath(item: item, section: 0)
      let size = delegate.collectionView(collectionView, layout: self, sizeForItemAt: indexPath)
      if origin.x + size.width > width {
        origin = CGPoint(x: 0, y: contentHeight + spacing)
      }

      let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
      attributes.frame = CGRect(origin: origin, size: size)
      cache.append(attributes)

      origin.x += size.width + spacing
      contentHeight = max(contentHeight, origin.y + size.height)
    }
  }

  override var collectionViewContentSize: CGSize {
    CGSize(width: collectionView?.bounds.width ?? 0, height: contentHeight)
  }

  override func layoutAttributesForElements(
    in rect: CGRect
  ) -> [UICollectionViewLayoutAttributes]? {
    cache.filter { $0.frame.intersects(rect) }
  }
}
