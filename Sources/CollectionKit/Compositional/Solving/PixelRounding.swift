// Flow rounds origins to pixels. Compositional layout rounds sizes, or both edges.

extension CGSize {
  func roundedToPixels(scale: CGFloat) -> CGSize {
    CGSize(width: width.roundedToPixel(scale: scale), height: height.roundedToPixel(scale: scale))
  }
}

extension CGRect {
  /// Rounds both edges on each axis, as UIKit does for an anchored view.
  func withEdgesRoundedToPixels(scale: CGFloat) -> CGRect {
    // Halves go up here, not away from zero, so a view that straddles zero keeps its size, as
    // recorded. The little extra keeps a sum's last bit from deciding a half.
    let half: CGFloat = 0.500_000_1
    func pixel(at position: CGFloat) -> CGFloat { (position * scale + half).rounded(.down) }

    return CGRect(
      x: minX.roundedToPixel(scale: scale),
      y: minY.roundedToPixel(scale: scale),
      width: (pixel(at: maxX) - pixel(at: minX)) / scale,
      height: (pixel(at: maxY) - pixel(at: minY)) / scale)
  }
}
