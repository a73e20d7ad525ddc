// A visible items handler works in the coordinates of the section's own scroll view, which UIKit
// has and this simulation does not. So frames are shifted by the offset, and back.
extension SolvedSection {
  /// From the view's coordinates to those that the handler sees.
  func shift(forOffset offset: CGFloat) -> CGPoint { axis(CGPoint(x: offset, y: 0)) }

  /// Gives the section's handler its visible items, and returns them as it left them.
  func callHandler(in view: UICollectionView, scrolledBy offset: CGFloat) -> [VisibleItem] {
    guard let handler = definition.visibleItemsInvalidationHandler else { return [] }
    let items = visibleItems(in: view.bounds, scrolledBy: offset)
    if items.isEmpty { return [] }

    let contentOffset = axis(CGPoint(x: offset, y: axis(view.contentOffset).y))
    view.log.record(
      .visibleItemsHandler, [.text(items.count.counting("item")), .point(contentOffset)]
    ) {
      handler(items, contentOffset, environment)
    }
    return items
  }

  private func visibleItems(in bounds: CGRect, scrolledBy offset: CGFloat) -> [VisibleItem] {
    var items: [VisibleItem] = []
    for group in groups(near: bounds, scrolledBy: offset) {
      for slot in slots(ofGroup: group, scrolledBy: offset) where slot.frame.overlaps(bounds) {
        let item = VisibleItem()
        item.key = slot.key
        item.frame = slot.moved(by: shift(forOffset: offset)).frame
        item.zIndex = slot.zIndex
        items.append(item)
      }
    }
    return items
  }
}

extension VisibleItem {
  /// Copies everything that a handler can change, and takes the shift off the frame again.
  func copyChanges(to attributes: UICollectionViewLayoutAttributes, shift: CGPoint) {
    attributes.frame = untransformedFrame.offsetBy(dx: -shift.x, dy: -shift.y)
    attributes.alpha = alpha
    attributes.zIndex = zIndex
    attributes.isHidden = isHidden
    attributes.transform3D = transform3D
  }
}
