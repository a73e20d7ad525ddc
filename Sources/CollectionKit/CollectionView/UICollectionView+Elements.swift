import BatchUpdates

// Making and finding the views on screen.
extension UICollectionView {
  // MARK: Registering and dequeuing

  public func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    parts.pool.register(
      cellClass as? UICollectionReusableView.Type, kind: nil, identifier: identifier)
  }

  public func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String,
    withReuseIdentifier name: String
  ) {
    parts.pool.register(viewClass as? UICollectionReusableView.Type, kind: kind, identifier: name)
  }

  /// Nibs are not read, so this registers a plain cell.
  public func register(_ nib: UINib, forCellWithReuseIdentifier identifier: String) {
    register(UICollectionViewCell.self, forCellWithReuseIdentifier: identifier)
  }

  /// Nibs are not read, so this registers a plain view.
  public func register(
    _ nib: UINib, forSupplementaryViewOfKind kind: String, withReuseIdentifier name: String
  ) {
    register(
      UICollectionReusableView.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: name)
  }

  public func dequeueReusableCell(
    withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionViewCell {
    let view = parts.supplier.dequeue(.cell(at: indexPath), identifier: identifier)
    return view as? UICollectionViewCell ?? UICollectionViewCell(frame: .zero)
  }

  public func dequeueReusableSupplementaryView(
    ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionReusableView {
    parts.supplier.dequeue(.supplementaryView(kind, at: indexPath), identifier: identifier)
  }

  // MARK: What is on screen

  public var visibleCells: [UICollectionViewCell] {
    parts.visibleViews.sorted.compactMap { $0.view as? UICollectionViewCell }
  }

  public var indexPathsForVisibleItems: [IndexPath] {
    parts.visibleViews.cellPaths.map(IndexPath.init)
  }

  public func visibleSupplementaryViews(ofKind kind: String) -> [UICollectionReusableView] {
    parts.visibleViews.sorted.filter { $0.key.kind == kind }.map(\.view)
  }

  public func indexPathsForVisibleSupplementaryElements(ofKind kind: String) -> [IndexPath] {
    parts.visibleViews.sorted.filter { $0.key.kind == kind }.map { IndexPath($0.key.path) }
  }

  public func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
    parts.visibleViews.cell(at: ItemPath(indexPath))
  }

  public func supplementaryView(
    forElementKind kind: String, at indexPath: IndexPath
  ) -> UICollectionReusableView? {
    parts.visibleViews[.supplementaryView(kind, at: indexPath)]
  }

  public func indexPath(for cell: UICollectionViewCell) -> IndexPath? {
    cell.layoutAttributes?.indexPath
  }

  // MARK: Where things are

  /// The frontmost cell at that point. Off screen, the layout is asked.
  public func indexPathForItem(at point: CGPoint) -> IndexPath? {
    let candidates =
      if bounds.contains(point) {
        parts.visibleViews.sorted.compactMap(\.view.layoutAttributes)
      } else {
        parts.gateway.elements(in: CGRect(x: point.x, y: point.y, width: 1, height: 1)) ?? []
      }
    let hits = candidates.filter { $0.key.isCell && $0.frame.contains(point) }
    return hits.max { $0.zIndex < $1.zIndex }?.indexPath
  }

  public func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes?
  {
    parts.loader.attributes(for: .cell(at: indexPath))?.duplicate()
  }

  public func layoutAttributesForSupplementaryElement(
    ofKind kind: String, at indexPath: IndexPath
  ) -> UICollectionViewLayoutAttributes? {
    parts.loader.attributes(for: .supplementaryView(kind, at: indexPath))?.duplicate()
  }
}
