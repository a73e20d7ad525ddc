import BatchUpdates

/// The scrolls whose target the layout has a say in.
@MainActor
struct Scroller {
  let view: UIScrollView
  let gateway: LayoutGateway
  let delegate: DelegateGateway
  let counts: ItemCounts
  let loader: AttributeLoader
  let events: EventReporter

  /// Lets the layout, then the delegate, correct an offset, and goes there.
  func settle(near proposed: CGPoint) {
    loader.prepareIfNeeded()
    let layoutsTarget = gateway.targetOffset(for: view.scrollRange.clamped(proposed))
    let target = delegate.targetOffset(for: layoutsTarget)
    view.contentOffset = view.scrollRange.clamped(target)
    loader.coverBounds()
  }

  func scroll(to path: ItemPath, at position: UICollectionView.ScrollPosition) {
    loader.prepareIfNeeded()
    let counts = counts.load()
    guard path.exists(in: counts), !path.isSection else {
      return events.report(exception(scrollingTo: path, counts: counts))
    }

    gateway.layout.revealInSection(path, at: position)
    guard let frame = loader.attributes(for: ElementKey(cell: path))?.frame, frame.hasFiniteEdges
    else { return }
    view.contentOffset = view.scrollRange.offset(
      showing: frame, at: position, from: view.contentOffset)
  }

  /// Lifts the finger at `velocity`, in points per millisecond.
  func flick(velocity: CGPoint) {
    let proposed = view.scrollRange.offset(
      flicking: velocity, from: view.contentOffset,
      rate: view.decelerationRate.rawValue, isPaging: view.isPagingEnabled)
    let target = gateway.targetOffset(for: proposed, velocity: velocity)
    view.contentOffset = view.scrollRange.clamped(target)
  }

  private func exception(scrollingTo path: ItemPath, counts: [Int]) -> CollectionViewIssue {
    if events.systemVersion.throwsOnBadAttributes {
      return CollectionViewIssue(.exception, .scrollToInvalidPath, [path.section, path.item])
    }
    guard counts.indices.contains(path.section) else {
      return CollectionViewIssue(.exception, .scrollToMissingSection, [path.section, counts.count])
    }
    return CollectionViewIssue(
      .exception, .scrollToMissingItem, [path.item, counts[path.section], path.section])
  }
}
