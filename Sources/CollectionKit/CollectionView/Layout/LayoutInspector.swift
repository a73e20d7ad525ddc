/// Asks the layout directly, past the view's cache and off the record, so that looking changes
/// nothing.
@MainActor
package struct LayoutInspector {
  let view: UIScrollView
  let gateway: LayoutGateway

  package func elements(in rect: CGRect) -> [UICollectionViewLayoutAttributes] {
    inspecting { gateway.elements(in: rect) ?? [] }
  }

  package func attributes(for key: ElementKey) -> UICollectionViewLayoutAttributes? {
    inspecting { gateway.attributes(for: key) }
  }

  /// Whether the layout would ask to be invalidated for a scroll of one point.
  package func wouldInvalidate(scrollingAlong axis: Orientation) -> Bool {
    let step = axis(CGPoint(x: 0, y: 1))
    let bounds = view.bounds.offsetBy(dx: step.x, dy: step.y)
    return inspecting { gateway.layout.shouldInvalidateLayout(forBoundsChange: bounds) }
  }

  private func inspecting<Result>(_ body: () -> Result) -> Result {
    gateway.isInspecting = true
    defer { gateway.isInspecting = false }
    return gateway.log.withoutRecording(body)
  }
}
