import UIKit

/// Puts each item on a row of its own.
final class Rows: UICollectionViewLayout {
  var rowHeight: CGFloat = 44
  private var rows: [UICollectionViewLayoutAttributes] = []

  override func prepare() {
    guard let collectionView else { return }
    rows = []
    for section in 0..<collectionView.numberOfSections {
      for item in 0..<collectionView.numberOfItems(inSection: section) {
        let path = IndexPath(item: item, section: section)
        let row = UICollectionViewLayoutAttributes(forCellWith: path)
        let top = CGFloat(rows.count) * rowHeight
        row.frame = CGRect(x: 0, y: top, width: collectionView.bounds.width, height: rowHeight)
        rows.append(row)
      }
    }
  }

  override var collectionViewContentSize: CGSize {
    CGSize(width: collectionView?.bounds.width ?? 0, height: CGFloat(rows.count) * rowHeight)
  }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    rows.filter { $0.frame.intersects(rect) }
  }

  override func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
    rows.first { $0.indexPath == path }
  }

  override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
    newBounds.width != collectionView?.bounds.width
  }
}
