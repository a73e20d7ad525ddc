// These read `origin` and `size`, since `minX`, `width` and the like hide a negative size.
extension CGRect {
  init(center: CGPoint, size: CGSize) {
    let origin = CGPoint(x: center.x - size.width / 2, y: center.y - size.height / 2)
    self.init(origin: origin, size: size)
  }

  public func inset(by insets: UIEdgeInsets) -> CGRect {
    CGRect(
      x: origin.x + insets.left,
      y: origin.y + insets.top,
      width: size.width - insets.left - insets.right,
      height: size.height - insets.top - insets.bottom)
  }

  /// Whether the rects share more than an edge. An empty rect overlaps one that holds its origin.
  ///
  /// Foundation's `intersects` on Linux counts a shared edge and traps on NaN. This does neither.
  /// UIKit does not have it, so code that is meant for an app uses `intersects`.
  public func overlaps(_ other: CGRect) -> Bool {
    verticalExtent.overlaps(other.verticalExtent)
      && horizontalExtent.overlaps(other.horizontalExtent)
  }

  /// False if the origin or the size is infinite or not a number.
  package var hasFiniteEdges: Bool {
    (origin.x + size.width).isFinite && (origin.y + size.height).isFinite
  }

  package var midpoint: CGPoint {
    CGPoint(x: origin.x + size.width / 2, y: origin.y + size.height / 2)
  }

  /// Whether no number differs by more than `tolerance`. The default is what tables can show.
  package func isClose(to other: CGRect, tolerance: CGFloat = 0.01) -> Bool {
    abs(origin.x - other.origin.x) <= tolerance
      && abs(origin.y - other.origin.y) <= tolerance
      && abs(size.width - other.size.width) <= tolerance
      && abs(size.height - other.size.height) <= tolerance
  }

  /// The rect flipped from left to right, in content of that width.
  func mirrored(inWidth contentWidth: CGFloat) -> CGRect {
    CGRect(origin: CGPoint(x: contentWidth - origin.x - size.width, y: origin.y), size: size)
  }

  private var horizontalExtent: Extent { Extent(start: origin.x, length: size.width) }
  private var verticalExtent: Extent { Extent(start: origin.y, length: size.height) }

  /// What a rect covers along one axis. A range would trap on NaN.
  private struct Extent {
    let low: CGFloat
    let high: CGFloat

    init(start: CGFloat, length: CGFloat) {
      let end = start + length
      low = length < 0 ? end : start
      high = length < 0 ? start : end
    }

    func overlaps(_ other: Extent) -> Bool {
      low == other.low || (low < other.high && other.low < high)
    }
  }
}
