import CollectionKit

/// Rows of one, two and three tiles. A binary search finds the tiles in a rect.
class MosaicLayout: UICollectionViewLayout {
  private(set) var tiles: MosaicTiles = MosaicTiles()

  override func prepare() {
    super.prepare()
    guard let collectionView else { return }
    let room = collectionView.bounds.inset(by: collectionView.adjustedContentInset).size
    tiles = MosaicTiles(items: SectionTable(itemsOf: collectionView), width: max(0, room.width))
  }

  override var collectionViewContentSize: CGSize {
    CGSize(width: tiles.width, height: CGFloat(tiles.rowCount) * MosaicTiles.rowHeight)
  }

  override func layoutAttributesForElements(
    in rect: CGRect
  ) -> [UICollectionViewLayoutAttributes]? {
    indexPaths(in: rect).map { attributes(at: $0) }
  }

  override func layoutAttributesForItem(
    at indexPath: IndexPath
  ) -> UICollectionViewLayoutAttributes? {
    guard tiles.items.number(of: indexPath) != nil else { return nil }
    return attributes(at: indexPath)
  }

  /// The frames depend on the width. A scroll changes the bounds too, but moves no frame.
  override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
    newBounds.width != collectionView?.bounds.width
  }

  private func attributes(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes {
    let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
    attributes.frame = tiles.frame(at: indexPath)
    return attributes
  }

  // MARK: Searching

  func indexPaths(in rect: CGRect) -> [IndexPath] {
    tiles.indexPaths(among: candidates(for: rect), in: rect)
  }

  /// The numbers of the items whose rows reach the rect.
  ///
  /// A binary search needs something that is in order, and the rows are. The frames are not:
  /// a tile at the top of a row can follow one at the bottom of it.
  func candidates(for rect: CGRect) -> Range<Int> {
    let total = tiles.items.total
    let first = (0..<total).firstPassing { rowTop(ofItem: $0) + MosaicTiles.rowHeight > rect.minY }
    let end = (first..<total).firstPassing { rowTop(ofItem: $0) > rect.maxY }
    return first..<end
  }

  func rowTop(ofItem number: Int) -> CGFloat {
    tiles.rowTop(at: tiles.items.indexPath(of: number))
  }
}
