// What the view asks its layout when the bounds, a cell's size or a drag changes.
extension LayoutGateway {
  /// Nil if the layout needs no invalidation.
  func context(forBoundsChange bounds: CGRect) -> Context? {
    let shouldInvalidate = log.record(
      .shouldInvalidateForBounds, [.rect(bounds)], result: TraceValue.flag
    ) {
      layout.shouldInvalidateLayout(forBoundsChange: bounds)
    }
    guard shouldInvalidate else { return nil }
    return context(.contextForBounds, [.rect(bounds)]) {
      layout.invalidationContext(forBoundsChange: bounds)
    }
  }

  /// Nil if the layout ignores the size that a view prefers.
  func context(forPreferred preferred: Attributes, original: Attributes) -> Context? {
    let sizes: [TraceValue] = [.size(preferred.size), .size(original.size)]
    let shouldInvalidate = log.record(.shouldInvalidateForPreferred, sizes, result: TraceValue.flag)
    {
      layout.shouldInvalidateLayout(
        forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
    }
    guard shouldInvalidate else { return nil }
    return context(.contextForPreferred, sizes) {
      layout.invalidationContext(
        forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
    }
  }

  // MARK: Scrolling

  func targetOffset(for proposed: CGPoint) -> CGPoint {
    log.record(.targetOffset, [.point(proposed)], result: TraceValue.point) {
      layout.targetContentOffset(forProposedContentOffset: proposed)
    }
  }

  func targetOffset(for proposed: CGPoint, velocity: CGPoint) -> CGPoint {
    log.record(
      .targetOffsetForFlick, [.point(proposed), .point(velocity)], result: TraceValue.point
    ) {
      layout.targetContentOffset(
        forProposedContentOffset: proposed, withScrollingVelocity: velocity)
    }
  }

  // MARK: Dragging

  func target(forDragging item: IndexPath, to position: CGPoint) -> IndexPath {
    log.record(.dragTarget, [.indexPath(item), .point(position)], result: TraceValue.indexPath) {
      layout.targetIndexPath(forInteractivelyMovingItem: item, withPosition: position)
    }
  }

  func context(forDrag drag: Drag, after previous: Drag) -> Context {
    let arguments: [TraceValue] = [
      .indexPath(drag.target), .point(drag.position), .indexPath(previous.target),
      .point(previous.position),
    ]
    return context(.contextForDrag, arguments) {
      layout.invalidationContext(
        forInteractivelyMovingItems: [drag.target], withTargetPosition: drag.position,
        previousIndexPaths: [previous.target], previousPosition: previous.position)
    }
  }

  func context(
    forDropAt destination: IndexPath, from source: IndexPath, isCancelled: Bool
  ) -> Context {
    context(.contextForDrop, [.indexPath(destination), .indexPath(source), .flag(isCancelled)]) {
      layout.invalidationContextForEndingInteractiveMovementOfItems(
        toFinalIndexPaths: [destination], previousIndexPaths: [source],
        movementCancelled: isCancelled)
    }
  }

  private func context(
    _ method: TracedMethod, _ arguments: [TraceValue], _ body: () -> Context
  ) -> Context {
    log.record(method, arguments, result: { .context($0) }, body)
  }
}
