import BatchUpdates
import CollectionKit
import Reports

// Whether scrolling can bring every cell on screen.
extension Invariants {
  /// The content is probed with screen-sized rects, this many to a screen's length.
  private static let probesPerScreen: CGFloat = 3
  private static let probeLimit: Int = 45
  /// An offset this near its end is at its end.
  private static let endTolerance: CGFloat = 0.01

  private var axis: Orientation { view.parts.viewport.axis }

  // MARK: The rect method

  func cellMissingInRect() -> Diagnostic? {
    for rect in probes {
      guard let missed = firstCell(missingIn: rect) else { continue }
      let evidence =
        "\(missed.key) at \(missed.frame.spelled) crosses the rect \(rect.spelled), and is not in its answer"
      return .finding(.missingInRect, evidence)
    }
    return nil
  }

  /// A layout may leave out any one item on purpose, as a stack of cards does, but not all of them.
  func nothingPlaced() -> Diagnostic? {
    let counts = view.loadItemCounts()
    guard !followsOffset, !all.contains(where: \.key.isCell) else { return nil }
    guard let section = counts.firstIndex(where: { $0 > 0 }) else { return nil }

    let first = view.parts.inspector.attributes(for: ElementKey(cell: ItemPath(section, 0)))
    if let first, first.frame.isEmpty || first.isHidden || first.alpha == 0 { return nil }
    let items = counts.reduce(0, +).counting("item")
    return .finding(
      .missingInRect,
      "the model has \(items), and the rect method gives no cell for the whole content",
      cure:
        "Look for an early return in prepare(), such as a guard on a delegate that was never set.")
  }

  /// The bounds, then rects from the start of the content on.
  private var probes: [CGRect] {
    guard !followsOffset else { return [view.bounds] }
    let screen = axis(view.bounds)
    let screens = axis(view.contentSize).height / screen.height
    let count = (screens * Self.probesPerScreen).index(within: 0...Self.probeLimit)
    let along = (0..<count).map { index in
      let origin = CGPoint(x: screen.minX, y: CGFloat(index) * screen.height / Self.probesPerScreen)
      return axis(CGRect(origin: origin, size: screen.size))
    }
    return [view.bounds] + along
  }

  private func firstCell(missingIn rect: CGRect) -> Attributes? {
    let answered = Set(view.parts.inspector.elements(in: rect).map(\.key))
    // A cell that only grazes the rect may be left out. A tiny rect keeps its middle half.
    let core = rect.insetBy(
      dx: min(Self.tolerance, rect.width / 4), dy: min(Self.tolerance, rect.height / 4))
    return cells.first { cell in
      guard !answered.contains(cell.key), cell.isShown, !cell.frame.isEmpty else { return false }
      return cell.frame.overlaps(core) && cell.untransformedFrame.overlaps(core)
    }
  }

  // MARK: The content size

  var contentTooSmall: Diagnostic? {
    let shown = cells.filter(\.isShown)
    if view.contentSize == .zero, shown.contains(where: { !$0.frame.isEmpty }) {
      return .finding(
        .contentTooSmall, "the content size is zero, with \(shown.count.counting("cell")) laid out")
    }

    let lastOffset = axis(view.scrollRange.end).y
    let isAtEnd = axis(view.contentOffset).y >= lastOffset - Self.endTolerance
    guard isAtEnd || !followsOffset, let last = shown.max(by: { end(of: $0) < end(of: $1) }) else {
      return nil
    }

    let contentEnd = axis(view.contentSize).height
    let reach = max(lastOffset + axis(view.bounds.size).height, contentEnd)
    guard end(of: last) > reach + Self.tolerance else { return nil }
    let evidence = """
      \(last.key) ends at \(end(of: last).spelled), but the content ends at \(contentEnd.spelled), \
      so no scroll shows all of it
      """
    return .finding(.contentTooSmall, evidence)
  }

  /// Along the scroll axis. A transform may push a cell's corner out, which is no fault.
  private func end(of cell: Attributes) -> CGFloat {
    min(axis(cell.frame).maxY, axis(cell.untransformedFrame).maxY)
  }
}

extension UICollectionViewLayoutAttributes {
  fileprivate var isShown: Bool { !isHidden && alpha > 0 }
}
