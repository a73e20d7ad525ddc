import BatchUpdates

/// Every change to the view's bounds, insets and content size.
@MainActor
package final class Viewport {
  private unowned(unsafe) let view: UICollectionView
  /// The insets may follow the content size once for each change of bounds or layout, or the two could take turns.
  private var overflowChanges: Int = 0

  init(view: UICollectionView) { self.view = view }

  package var axis: Orientation {
    if let direction = view.layout.declaredDirection { return Orientation(direction) }
    return Orientation(view.overflow.horizontal && !view.overflow.vertical ? .horizontal : .vertical)
  }

  /// The content starts at the right edge.
  package var isReversed: Bool {
    view.effectiveUserInterfaceLayoutDirection == .rightToLeft && axis.isHorizontal
      && (view.layout.asFlow != nil || view.layout.flipsHorizontallyInOppositeLayoutDirection)
  }

  /// Returns whether the layout asked to be invalidated.
  @discardableResult
  func changeBounds(to new: CGRect) -> Bool {
    let old: CGRect = view.storedBounds
    guard new != old, new.hasFiniteEdges else { return false }
    let context: UICollectionViewLayoutInvalidationContext? = view.gateway.context(forBoundsChange: new)
    view.storedBounds = new
    if new.size != old.size { overflowChanges = 0 }
    if let context {
      view.invalidator.invalidate(context, cause: new.size == old.size ? "the view scrolled" : "the size changed")
    }
    if new.origin != old.origin { view.delegate?.scrollViewDidScroll(view) }
    view.setNeedsLayout()
    return context != nil
  }

  /// A rotation or an animated resize.
  package func resize(to size: CGSize, safeArea: UIEdgeInsets) {
    let old: CGRect = view.bounds
    let choreography: Choreography = Choreography(view: view, map: nil)
    view.center = CGPoint(x: size.width / 2, y: size.height / 2)
    let invalidated: Bool = changeBounds(to: CGRect(origin: old.origin, size: size))
    view.safeAreaInsets = safeArea
    guard invalidated else { return }

    view.pass.suspended {
      view.cache.coverBounds()
      view.gateway.call(.prepareForBoundsChange, [.rect(old)]) { $0.prepare(forAnimatedBoundsChange: old) }
      settle(near: view.contentOffset)
      choreography.perform()
      view.gateway.call(.finalizeBoundsChange) { $0.finalizeAnimatedBoundsChange() }
    }
  }

  /// Lets the layout, then the delegate, correct an offset, and goes there.
  func settle(near proposed: CGPoint) {
    view.cache.prepareIfNeeded()
    var target: CGPoint = view.gateway.targetOffset(for: view.scrollRange.clamped(proposed))
    target = view.delegate?.collectionView(view, targetContentOffsetForProposedContentOffset: target) ?? target
    view.contentOffset = view.scrollRange.clamped(target)
    view.cache.coverBounds()
  }

  /// Makes a change to the insets or margins. Content that rests at its start stays there.
  func changeInsets(cause: String, _ change: () -> Void) {
    let before: [UIEdgeInsets] = [view.adjustedContentInset, view.layoutMargins, view.contentInset]
    let oldStart: CGPoint = view.scrollRange.start
    change()
    guard before != [view.adjustedContentInset, view.layoutMargins, view.contentInset] else { return }
    let (offset, start): (CGPoint, CGPoint) = (view.contentOffset, view.scrollRange.start)
    view.contentOffset = CGPoint(
      x: offset.x == oldStart.x ? start.x : offset.x, y: offset.y == oldStart.y ? start.y : offset.y)
    view.invalidator.invalidate(cause: cause)
  }

  func takeContentSize(_ size: CGSize) {
    guard size.width.isFinite, size.height.isFinite else {
      let message: String = "the content size is \(size.spelled), so it is taken as zero"
      view.report(CollectionViewIssue(.warning, .invalidFrame, message))
      view.contentSize = .zero
      return
    }
    if max(size.width, size.height) > UICollectionView.coordinateLimit {
      let message: String = "the content would be \(size.spelled), and coordinates must stay within 1e9"
      return view.report(CollectionViewIssue(.error, .limit, message))
    }
    let oldWidth: CGFloat = view.contentSize.width
    view.contentSize = size
    takeOverflow()
    if isReversed, size.width != oldWidth {
      let span: CGFloat = view.bounds.inset(by: view.adjustedContentInset).size.width
      view.storedBounds.origin.x += max(size.width, span) - max(oldWidth, span)
    }
  }

  /// Forgets which axes scrolled, which another layout need not share.
  func resetOverflow() { overflowChanges = 0 }

  private func takeOverflow() {
    let size: CGSize = view.contentSize
    var overflow: (Bool, Bool) = (size.width > view.bounds.width + 0.01, size.height > view.bounds.height + 0.01)
    if view.layout.declaredDirection != nil { overflow = (axis.isHorizontal, !axis.isHorizontal) }
    guard overflow != view.overflow, overflowChanges < 8 else { return }
    let inset: UIEdgeInsets = view.adjustedContentInset
    changeInsets(cause: "the safe area now applies to another axis") { view.overflow = overflow }
    if inset != view.adjustedContentInset { overflowChanges += 1 }
  }

  /// Applies the deltas of an invalidation context, which the layout is not asked about.
  func adjust(offset: CGPoint, size: CGSize) {
    guard offset != .zero || size != .zero, CGRect(origin: offset, size: size).hasFiniteEdges else { return }
    view.contentSize = CGSize(width: view.contentSize.width + size.width, height: view.contentSize.height + size.height)
    view.storedBounds = view.storedBounds.offsetBy(dx: offset.x, dy: offset.y)
  }

  func clampOffset() {
    if !view.isDragging { view.contentOffset = view.scrollRange.clamped(view.contentOffset) }
  }

  func scroll(to path: ItemPath, at position: UICollectionView.ScrollPosition) {
    view.cache.prepareIfNeeded()
    let counts: [Int] = view.counts.all
    guard path.exists(in: counts), !path.isSection else { return view.report(issue(scrollingTo: path, counts)) }
    (view.layout as? UICollectionViewCompositionalLayout)?.revealInSection(path, at: position)
    guard let frame = view.cache.attributes(for: ElementKey(cell: path))?.frame, frame.hasFiniteEdges else { return }
    view.contentOffset = view.scrollRange.offset(showing: frame, at: position, from: view.contentOffset)
  }

  /// Lifts the finger at `velocity`, in points per millisecond.
  package func flick(velocity: CGPoint) {
    let proposed: CGPoint = view.scrollRange.offset(
      flicking: velocity, from: view.contentOffset, deceleration: view.decelerationRate.rawValue,
      pages: view.isPagingEnabled)
    view.contentOffset = view.scrollRange.clamped(view.gateway.targetOffset(for: proposed, velocity: velocity))
  }

  private func issue(scrollingTo path: ItemPath, _ counts: [Int]) -> CollectionViewIssue {
    if view.systemVersion.throwsOnBadAttributes {
      return CollectionViewIssue(.exception, .scrollToInvalidPath, [path.section, path.item])
    }
    return counts.indices.contains(path.section)
      ? CollectionViewIssue(.exception, .scrollToMissingItem, [path.item, counts[path.section], path.section])
      : CollectionViewIssue(.exception, .scrollToMissingSection, [path.section, counts.count])
  }
}
