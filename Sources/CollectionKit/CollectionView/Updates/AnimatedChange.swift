import BatchUpdates

/// Takes the layout and the views through a change that UIKit animates: a batch, a rotation or a
/// new layout. Each kind has its steps in an extension.
@MainActor
struct AnimatedChange {
  let view: UIScrollView
  let gateway: LayoutGateway
  let counts: ItemCounts
  let cache: AttributeCache
  let visibleViews: VisibleViews
  let selection: Selection
  let invalidator: Invalidator
  let viewport: Viewport
  let loader: AttributeLoader
  let presenter: ViewPresenter
  let scroller: Scroller
  let pass: LayoutPass
  let events: EventReporter

  /// Notes where the views are now. `map` is nil when no path changes.
  func makeChoreography(map: UpdateMap?) -> Choreography {
    Choreography(
      map: map, gateway: gateway, loader: loader, counts: counts, visibleViews: visibleViews)
  }

  /// The layout is asked even when animations are off.
  func perform(_ choreography: Choreography) {
    let motions = choreography.askForMotions()
    if UIView.areAnimationsEnabled { events.emit(.animated(motions)) }
  }
}
