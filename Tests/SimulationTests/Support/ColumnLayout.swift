import CollectionKit

/// A sound layout as a user might write it: one column of rows, 100 high and as wide as the view.
///
/// Tests subclass it to give it one fault.
class ColumnLayout: UICollectionViewLayout {
  typealias Attributes = UICollectionViewLayoutAttributes

  var cache: [Attributes] = []

  override func prepare() {
    cache = makeRows()
  }

  func makeRows() -> [Attributes] {
    guard let view = collectionView else { return [] }
    var rows: [Attributes] = []
    for section in 0..<view.numberOfSections {
      for item in 0..<view.numberOfItems(inSection: section) {
        let row = Attributes(forCellWith: IndexPath(item: item, section: section))
        row.frame = CGRect(
          x: 0, y: CGFloat(rows.count) * 100, width: view.bounds.width, height: 100)
        rows.append(row)
      }
    }
    return rows
  }

  override var collectionViewContentSize: CGSize {
    CGSize(width: cache.last?.frame.maxX ?? 0, height: cache.last?.frame.maxY ?? 0)
  }

  override func layoutAttributesForElements(in rect: CGRect) -> [Attributes]? {
    cache.filter { $0.frame.overlaps(rect) }
  }

  override func layoutAttributesForItem(at indexPath: IndexPath) -> Attributes? {
    cache.first { $0.indexPath == indexPath }
  }

  override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
    newBounds.width != collectionView?.bounds.width
  }
}
