import BatchUpdates
import CollectionKit
import Reports

/// What must hold among a layout's own answers at any one moment.
@MainActor
struct Invariants {
  typealias Attributes = UICollectionViewLayoutAttributes

  /// Layouts round in their own ways, so smaller differences are no fault.
  private static let tolerance: CGFloat = 1

  private let world: World
  /// The layout invalidates as it scrolls, so its answers hold only for where the view is now.
  private let followsOffset: Bool
  private let whole: [Attributes]
  /// The cells that exist and have a real frame, in order.
  private let cells: [Attributes]

  init(_ world: World, followsOffset: Bool) {
    self.world = world
    self.followsOffset = followsOffset
    whole = world.view.inspector.elements(in: Observation(world).wholeRect(margin: 20_000))
    let counts: [Int] = world.view.counts.all
    cells = whole.filter { $0.key.isCell && $0.key.path.exists(in: counts) && $0.frame.hasFiniteEdges }.sorted {
      $0.key < $1.key
    }
  }

  private var view: UICollectionView { world.view }

  /// With duplicates in its cache, a layout's other answers are bound to disagree, so those are not reported too.
  var findings: [Diagnostic] {
    if let duplicates { return [invalidFrame, duplicates].compactMap { $0 } }
    return [invalidFrame, itemMethod, missingInRect ?? nothingPlaced, contentTooSmall, sharedEdit].compactMap { $0 }
  }

  private var invalidFrame: Diagnostic? {
    whole.first { !$0.frame.hasFiniteEdges || $0.size.width < 0 || $0.size.height < 0 }.map {
      Diagnostic.finding(.invalidFrame, "\($0.key) has the frame \($0.untransformedFrame.spelled)")
    }
  }

  private var duplicates: Diagnostic? {
    var seen: Set<ElementKey> = []
    guard let repeated = whole.first(where: { !seen.insert($0.key).inserted })?.key else { return nil }
    return Diagnostic.finding(
      .duplicateAttributes,
      "one rect's answer holds \(repeated) \(whole.count { $0.key == repeated }) times")
  }

  private var itemMethod: Diagnostic? {
    // A layout that follows the offset may place what is off screen by another rule, and no one sees that.
    for listed in (followsOffset ? cells.filter { $0.frame.overlaps(view.bounds) } : cells).prefix(600) {
      guard let single = view.inspector.attributes(for: listed.key) else {
        return Diagnostic.finding(
          .missingItemAttributes,
          "layoutAttributesForItem(at:) gives nil for \(listed.key), which the rect method places")
      }
      let (one, other): (CGRect, CGRect) = (single.untransformedFrame, listed.untransformedFrame)
      guard single.key != listed.key || !one.isClose(to: other, tolerance: Self.tolerance) else { continue }
      let answer: String = single.key == listed.key ? one.spelled : "the attributes of \(single.key)"
      return Diagnostic.finding(
        .inconsistentAttributes,
        "for \(listed.key) the rect method gives \(other.spelled), and the item method \(answer)")
    }
    return nil
  }

  private var missingInRect: Diagnostic? {
    let axis: Orientation = view.viewport.axis
    let screen: CGRect = axis(view.bounds)
    let steps: Int = followsOffset ? 0 : (axis(view.contentSize).height / screen.height * 3).index(within: 0...45)
    let probes: [CGRect] =
      [view.bounds]
      + (0..<steps).map {
        axis(CGRect(origin: CGPoint(x: screen.minX, y: CGFloat($0) * screen.height / 3), size: screen.size))
      }
    for rect in probes {
      let answered: Set<ElementKey> = Set(view.inspector.elements(in: rect).map(\.key))
      let core: CGRect = rect.insetBy(dx: min(Self.tolerance, rect.width / 4), dy: min(Self.tolerance, rect.height / 4))
      let missed: Attributes? = cells.first {
        !answered.contains($0.key) && !$0.isHidden && $0.alpha > 0 && !$0.frame.isEmpty && $0.frame.overlaps(core)
          && $0.untransformedFrame.overlaps(core)
      }
      if let missed {
        return Diagnostic.finding(
          .missingInRect,
          "\(missed.key) at \(missed.frame.spelled) crosses the rect \(rect.spelled), and is not in its answer")
      }
    }
    return nil
  }

  /// A layout may leave out any one item on purpose, as a stack of cards does, but not all of them.
  private var nothingPlaced: Diagnostic? {
    let counts: [Int] = view.counts.all
    guard !followsOffset, !whole.contains(where: \.key.isCell), let section = counts.firstIndex(where: { $0 > 0 })
    else { return nil }
    let first: Attributes? = view.inspector.attributes(for: ElementKey(cell: ItemPath(section, 0)))
    if let first, first.frame.isEmpty || first.isHidden || first.alpha == 0 { return nil }
    return Diagnostic.finding(
      .missingInRect,
      "the model has \(counts.reduce(0, +).counting("item")), and the rect method gives no cell for the whole content",
      cure: "Look for an early return in prepare(), such as a guard on a delegate that was never set.")
  }

  private var contentTooSmall: Diagnostic? {
    let size: CGSize = view.contentSize
    let shown: [Attributes] = cells.filter { !$0.isHidden && $0.alpha > 0 }
    if size == .zero, shown.contains(where: { !$0.frame.isEmpty }) {
      return Diagnostic.finding(
        .contentTooSmall, "the content size is zero, with \(shown.count.counting("cell")) laid out")
    }
    let axis: Orientation = view.viewport.axis
    let isAtEnd: Bool = axis(view.contentOffset).y >= axis(view.scrollRange.end).y - 0.01
    let reach: CGFloat = axis(view.scrollRange.end).y + axis(view.bounds.size).height
    func end(_ attributes: Attributes) -> CGFloat {
      min(axis(attributes.frame).maxY, axis(attributes.untransformedFrame).maxY)
    }
    guard isAtEnd || !followsOffset, let last = shown.max(by: { end($0) < end($1) }),
      end(last) > max(reach, axis(size).height) + Self.tolerance
    else { return nil }
    return Diagnostic.finding(
      .contentTooSmall,
      "\(last.key) ends at \(end(last).spelled), but the content ends at \(axis(size).height.spelled), so no scroll shows all of it"
    )
  }

  private var sharedEdit: Diagnostic? {
    (world.layout as? UICollectionViewFlowLayout)?.firstEditOfSharedAttributes.map { key, was, now in
      let change: String = was == now ? "" : ", from \(was.spelled) to \(now.spelled)"
      return Diagnostic.finding(
        .mutatesSharedAttributes,
        "the flow layout's own attributes for \(key) were changed in place\(change)")
    }
  }
}
