import BatchUpdates

// Scrolling to an item, selecting one and dragging one.
extension UICollectionView {
  public func scrollToItem(
    at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool
  ) {
    parts.scroller.scroll(to: ItemPath(indexPath), at: scrollPosition)
  }

  // MARK: Selection

  public var indexPathsForSelectedItems: [IndexPath]? {
    parts.selection.paths.sorted().map(IndexPath.init)
  }

  public func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    guard let indexPath else { return parts.selection.deselectAll() }
    if allowsSelection {
      parts.selection.select(ItemPath(indexPath), keepingOthers: allowsMultipleSelection)
    }
    if !scrollPosition.isEmpty {
      scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
    }
  }

  public func deselectItem(at indexPath: IndexPath, animated: Bool) {
    parts.selection.deselect(ItemPath(indexPath))
  }

  // MARK: Interactive movement

  @discardableResult
  public func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool {
    parts.movement.begin(at: indexPath)
  }

  public func updateInteractiveMovementTargetPosition(_ targetPosition: CGPoint) {
    parts.movement.update(to: targetPosition)
  }

  public func endInteractiveMovement() {
    parts.movement.end(isCancelled: false)
  }

  public func cancelInteractiveMovement() {
    parts.movement.end(isCancelled: true)
  }
}
