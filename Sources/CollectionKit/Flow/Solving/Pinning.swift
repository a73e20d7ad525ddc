/// Where a header or footer sits when it is pinned. It is written for vertical scrolling.
///
/// Each follows its edge of the view, but stays inside its section and clear of the other.
struct Pinning {
  /// The view's bounds less its adjusted insets.
  let visible: CGRect
  let sectionStart: CGFloat
  let sectionEnd: CGFloat
  let headerHeight: CGFloat
  let footerHeight: CGFloat

  var headerY: CGFloat {
    let lowest = sectionEnd - footerHeight - headerHeight
    return max(sectionStart, min(visible.origin.y, lowest))
  }

  var footerY: CGFloat {
    let visibleBottom = visible.origin.y + visible.size.height
    let highest = sectionStart + headerHeight
    return min(sectionEnd - footerHeight, max(visibleBottom - footerHeight, highest))
  }
}
