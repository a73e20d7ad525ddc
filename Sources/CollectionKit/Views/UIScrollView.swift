open class UIScrollView: UIView {
  public enum ContentInsetAdjustmentBehavior: Int, CaseIterable, Sendable {
    case automatic, scrollableAxes, never, always
  }

  public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
    public let rawValue: CGFloat

    public static let normal: DecelerationRate = DecelerationRate(rawValue: 0.998)
    public static let fast: DecelerationRate = DecelerationRate(rawValue: 0.99)

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
  }

  open var contentSize: CGSize = .zero
  open var isPagingEnabled: Bool = false
  open var isScrollEnabled: Bool = true
  open var isDirectionalLockEnabled: Bool = false
  open var bounces: Bool = true
  open var alwaysBounceVertical: Bool = false
  open var alwaysBounceHorizontal: Bool = false
  open var showsVerticalScrollIndicator: Bool = true
  open var showsHorizontalScrollIndicator: Bool = true
  open var scrollIndicatorInsets: UIEdgeInsets = .zero
  open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
  open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
  open var delaysContentTouches: Bool = true
  open var scrollsToTop: Bool = true
  open var decelerationRate: DecelerationRate = .normal
  public private(set) lazy var panGestureRecognizer: UIPanGestureRecognizer =
    UIPanGestureRecognizer()

  /// A finger holds the content, so the offset may lie outside its range.
  public package(set) var isDragging: Bool = false
  open var zoomScale: CGFloat { 1 }
  open var isZooming: Bool { false }
  open var visibleSize: CGSize { bounds.size }
  open var isTracking: Bool { isDragging }
  open var isDecelerating: Bool { false }

  /// The axes that have more content than fits, as of the last content size.
  var scrollableAxes: ScrollAxes = []

  open var contentInset: UIEdgeInsets = .zero
  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic

  open var contentOffset: CGPoint {
    get { bounds.origin }
    set { bounds = CGRect(origin: newValue, size: bounds.size) }
  }

  open var adjustedContentInset: UIEdgeInsets {
    let axes = axesAvoidingSafeArea
    var avoided = UIEdgeInsets.zero
    if axes.contains(.vertical) {
      avoided.top = safeArea.top
      avoided.bottom = safeArea.bottom
    }
    if axes.contains(.horizontal) {
      avoided.left = safeArea.left
      avoided.right = safeArea.right
    }
    return contentInset.adding(avoided)
  }

  /// The view counts as being inside a navigation controller, so `automatic` always avoids the top
  /// and the bottom.
  private var axesAvoidingSafeArea: ScrollAxes {
    var scrolling = scrollableAxes
    if alwaysBounceHorizontal { scrolling.insert(.horizontal) }
    if alwaysBounceVertical { scrolling.insert(.vertical) }

    return switch contentInsetAdjustmentBehavior {
    case .never: []
    case .always: [.horizontal, .vertical]
    case .automatic: scrolling.union(.vertical)
    case .scrollableAxes: scrolling
    }
  }

  /// The bounds, past any subclass that watches them.
  var storedBounds: CGRect {
    get { super.bounds }
    set { super.bounds = newValue }
  }

  /// The part of the bounds that no inset covers.
  package var unobscuredBounds: CGRect {
    bounds.inset(by: adjustedContentInset)
  }

  package var scrollRange: ScrollRange {
    ScrollRange(viewSize: bounds.size, contentSize: contentSize, insets: adjustedContentInset)
  }

  open func flashScrollIndicators() {}
  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
    self.contentOffset = contentOffset
  }

  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    contentOffset = scrollRange.offset(showing: rect, at: [], from: contentOffset)
  }
}
