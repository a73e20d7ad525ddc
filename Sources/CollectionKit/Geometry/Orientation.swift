/// Lets geometry be written once, for vertical scrolling.
///
/// Calling a horizontal orientation swaps a value's x and y, and calling it again swaps them back.
/// A vertical one changes nothing. So `axis(frame).maxY` is where a frame ends along the scroll.
package struct Orientation: Sendable {
  package let isHorizontal: Bool

  package init(_ direction: UICollectionView.ScrollDirection) {
    isHorizontal = direction == .horizontal
  }

  package func callAsFunction(_ point: CGPoint) -> CGPoint {
    guard isHorizontal else { return point }
    return CGPoint(x: point.y, y: point.x)
  }

  package func callAsFunction(_ size: CGSize) -> CGSize {
    guard isHorizontal else { return size }
    return CGSize(width: size.height, height: size.width)
  }

  package func callAsFunction(_ rect: CGRect) -> CGRect {
    guard isHorizontal else { return rect }
    return CGRect(origin: self(rect.origin), size: self(rect.size))
  }

  package func callAsFunction(_ insets: UIEdgeInsets) -> UIEdgeInsets {
    guard isHorizontal else { return insets }
    return UIEdgeInsets(
      top: insets.left, left: insets.top, bottom: insets.right, right: insets.bottom)
  }
}
