import BatchUpdates

/// Every frame of a flow layout, worked out on demand from its sections.
///
/// The sections are upright: they are laid out as if the view scrolled vertically and read left to
/// right. Rects are turned and mirrored on their way in and out.
struct FlowGeometry {
  /// Where an item stands among the lines of its section.
  struct Placement {
    let section: FlowSection
    let line: FlowLine
    /// Measured from the first line's top and leading edge, and not rounded.
    let frame: CGRect
  }

  let axis: Orientation
  /// The view's width less its adjusted insets, or its height when scrolling horizontally.
  let breadth: CGFloat
  let scale: CGFloat
  let sections: [FlowSection]
  /// The width that frames are mirrored in, or nil if they are not mirrored.
  private(set) var mirrorWidth: CGFloat?
  /// Items may lie outside their section, so a search by section could miss them.
  private let sectionsMayOverflow: Bool

  /// `measured` holds the sizes that cells have asked for.
  @MainActor
  init(
    _ layout: UICollectionViewFlowLayout, in view: UICollectionView, answers: [FlowDelegateAnswers],
    measured: [ElementKey: PlainSize]
  ) {
    let room = view.bounds.inset(by: view.adjustedContentInset).size
    axis = Orientation(layout.scrollDirection)
    breadth = axis(room).width
    scale = view.contentScaleFactor

    let maker = FlowSectionMaker(layout: layout, view: view, axis: axis, breadth: breadth)
    sections = maker.sections(from: answers, measured: measured)
    sectionsMayOverflow = sections.contains { $0.mayOverflow }

    // The view mirrors a layout that flips, so flow must not mirror that one again.
    let isRightToLeft = view.effectiveUserInterfaceLayoutDirection == .rightToLeft
    if isRightToLeft, !layout.flipsHorizontallyInOppositeLayoutDirection {
      mirrorWidth = max(contentSize.width, room.width)
    }
  }

  /// The content's extent along the scroll axis.
  var length: CGFloat { sections.last?.end ?? 0 }

  var contentSize: CGSize { axis(CGSize(width: max(0, breadth), height: max(0, length))) }

  // MARK: Items

  /// Nil if there is no such item.
  func placement(of path: ItemPath) -> Placement? {
    guard sections.indices.contains(path.section) else { return nil }
    let section = sections[path.section]
    guard (0..<section.lines.itemCount).contains(path.item) else { return nil }

    let line = FlowLine(section.lines.line(ofItem: path.item), of: section.lines)
    guard let placed = line.placedItems.first(where: { $0.item == path.item }) else { return nil }
    return Placement(section: section, line: line, frame: placed.frame)
  }

  /// Nil if there is no such item.
  func frame(ofItemAt path: ItemPath) -> CGRect? {
    guard let placement = placement(of: path) else { return nil }
    return frame(placement.frame, in: placement.section)
  }

  /// An item's frame in the view, from its frame among the lines of a section.
  func frame(_ frameInLines: CGRect, in section: FlowSection) -> CGRect {
    var frame = unroundedFrame(frameInLines, in: section)
    frame.origin.x = frame.origin.x.roundedToPixel(scale: scale)
    frame.origin.y = frame.origin.y.roundedToPixel(scale: scale)
    return frame
  }

  func unroundedFrame(_ frameInLines: CGRect, in section: FlowSection) -> CGRect {
    let x = section.insets.left + frameInLines.origin.x
    let y = section.linesTop + frameInLines.origin.y
    return inView(CGRect(origin: CGPoint(x: x, y: y), size: frameInLines.size))
  }

  // MARK: Headers and footers

  /// Nil if the section has none. `visible` is the rect that it is pinned to, if it is.
  func frame(of boundary: FlowBoundary, section index: Int, pinnedTo visible: CGRect?) -> CGRect? {
    guard sections.indices.contains(index) else { return nil }
    let section = sections[index]
    let height = section.height(of: boundary)
    guard height > 0 else { return nil }

    var y = boundary == .header ? section.start : section.end - height
    if let visible {
      let pinning = Pinning(
        visible: upright(visible), sectionStart: section.start, sectionEnd: section.end,
        headerHeight: section.headerHeight, footerHeight: section.footerHeight)
      y = boundary == .header ? pinning.headerY : pinning.footerY
    }
    return inView(CGRect(x: 0, y: y, width: max(0, breadth), height: height))
  }

  // MARK: Searching

  /// The sections that may have something in `rect`.
  ///
  /// - Complexity: O(log s) for s sections.
  func sections(near rect: CGRect) -> Range<Int> {
    if sectionsMayOverflow { return sections.indices }

    let span = upright(rect)
    let margin = CGFloat(FlowLines.roundingMargin)
    let first = sections.indices.partitionPoint { sections[$0].end >= span.minY - margin }
    let end = sections.indices.partitionPoint { sections[$0].start > span.maxY + margin }
    return first..<max(first, end)
  }

  /// Visits the section's items that overlap `rect`, until `visit` returns false.
  func visitItems(
    inSection index: Int, overlapping rect: CGRect, _ visit: (_ item: Int, _ frame: CGRect) -> Bool
  ) {
    let section = sections[index]
    let span = upright(rect)
    let top = Double(span.minY - section.linesTop)
    let bottom = Double(span.maxY - section.linesTop)

    for line in section.lines.lines(from: top, to: bottom) {
      for placed in FlowLine(line, of: section.lines).placedItems {
        let frame = frame(placed.frame, in: section)
        guard frame.overlaps(rect) else { continue }
        guard visit(placed.item, frame) else { return }
      }
    }
  }

  // MARK: Turning and mirroring

  private func upright(_ rectInView: CGRect) -> CGRect { axis(mirrored(rectInView)) }

  private func inView(_ uprightRect: CGRect) -> CGRect { mirrored(axis(uprightRect)) }

  private func mirrored(_ rect: CGRect) -> CGRect {
    guard let mirrorWidth else { return rect }
    return rect.mirrored(inWidth: mirrorWidth)
  }
}
