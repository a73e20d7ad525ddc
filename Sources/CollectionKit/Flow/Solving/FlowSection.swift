/// One section of a flow layout: header, top inset, lines, bottom inset, footer.
///
/// It is written for vertical scrolling.
struct FlowSection {
  let start: CGFloat
  let headerHeight: CGFloat
  let footerHeight: CGFloat
  let insets: UIEdgeInsets
  let lines: FlowLines
  /// A mixed section that scrolls horizontally uses each spacing where the other is documented.
  let swapsSpacings: Bool
  let hasDelegateSizes: Bool

  var linesTop: CGFloat { start + headerHeight + insets.top }
  var end: CGFloat { linesTop + CGFloat(lines.height) + insets.bottom + footerHeight }

  /// 0 if the section has no such view.
  func height(of boundary: FlowBoundary) -> CGFloat {
    switch boundary {
    case .header: headerHeight
    case .footer: footerHeight
    }
  }

  /// Negative insets or spacing can push items out of their section.
  var mayOverflow: Bool { min(insets.top, insets.bottom) < 0 || lines.lineSpacing < 0 }
}
