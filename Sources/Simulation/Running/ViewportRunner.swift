import BatchUpdates
import CollectionKit
import Reports

/// Scrolls, rotates and resizes.
@MainActor
struct ViewportRunner {
  let world: World

  private var view: UICollectionView { world.view }
  private var axis: Orientation { view.viewport.axis }

  func run(_ command: ViewportCommand) throws {
    switch command {
    case .scrollBy(let numbers):
      let step: CGPoint = point(numbers, across: 0)
      let old: CGPoint = view.contentOffset
      scroll(to: CGPoint(x: old.x + step.x, y: old.y + step.y))
      if view.contentOffset == old, step != .zero {
        world.effects.notes.append("Nothing moved: there is no more content that way.")
      }
    case .scrollTo(let numbers): scroll(to: point(numbers, across: axis(view.contentOffset).x))
    case .scrollToStart: scroll(along: edge(atStart: true))
    case .scrollToEnd: scroll(along: edge(atStart: false))
    case .scrollToItem(let item, let anchor):
      let path: ItemPath = try world.model.path(for: item, checked: false)
      view.isDragging = false
      view.scrollToItem(at: IndexPath(path), at: position(anchor), animated: false)
    case .scrollSection(let section, let distance, let isRelative): try scroll(section, CGFloat(distance), isRelative)
    case .flick(let velocity):
      view.isDragging = false
      view.viewport.flick(velocity: point(velocity, across: 0))
    case .page(let page): try turn(to: page)
    case .turnPage(let forwards):
      let position: CGFloat = max(0, axis(view.contentOffset).y) / pageLength
      show(page: forwards ? (position + 1e-9).rounded(.down) + 1 : (position - 1e-9).rounded(.up) - 1)
    case .pull(let distance):
      view.isDragging = distance > 0
      view.setNeedsLayout()
      let target: CGFloat = edge(atStart: true) + CGFloat(view.viewport.isReversed ? distance : -distance)
      view.contentOffset = axis(CGPoint(x: axis(view.contentOffset).x, y: target))
    case .rotate: try changeScreen { $0.rotate() }
    case .resize(let size): try changeScreen { $0.resize(to: size) }
    case .device(let device): try changeDevice(to: device)
    }
  }

  /// Measuring what a scroll reveals can move its target, so it aims again until the content holds still.
  func correctAim(of command: ViewportCommand) throws {
    guard
      world.statistics.hasSelfSized || world.effects.invalidations.contains(where: { $0.cause.contains("measured") })
    else { return }
    for _ in 0..<8 where !world.effects.hasFailed {
      let offset: CGPoint = view.contentOffset
      switch command {
      case .scrollToStart, .scrollToEnd, .scrollToItem: try run(command)
      default: return
      }
      if view.contentOffset == offset { return }
      view.layoutIfNeeded()
    }
  }

  private var pageLength: CGFloat { axis(view.bounds.size).height }

  private func point(_ numbers: [Double], across: CGFloat) -> CGPoint {
    numbers.count == 2
      ? CGPoint(x: numbers[0], y: numbers[1]) : axis(CGPoint(x: across, y: CGFloat(numbers.first ?? 0)))
  }

  private func edge(atStart: Bool) -> CGFloat {
    axis(atStart != view.viewport.isReversed ? view.scrollRange.start : view.scrollRange.end).y
  }

  private func scroll(to offset: CGPoint) {
    view.isDragging = false
    view.contentOffset = view.scrollRange.clamped(offset)
  }

  private func scroll(along position: CGFloat) { scroll(to: axis(CGPoint(x: axis(view.contentOffset).x, y: position))) }

  private func show(page: CGFloat) { scroll(along: page <= 0 ? axis(view.scrollRange.start).y : page * pageLength) }

  private func turn(to page: Int) throws {
    let last: Int = (axis(view.contentSize).height / pageLength - 1e-9).index(within: 0...Int(Int32.max))
    guard page <= last else {
      throw Diagnostic.error(
        .outOfRange, "there is no page \(page): the pages are 0..\(last)", subject: String(page))
    }
    show(page: CGFloat(page))
  }

  private func position(_ anchor: ScrollAnchor?) -> UICollectionView.ScrollPosition {
    switch anchor {
    case nil: []
    case .top: .top
    case .center: axis.isHorizontal ? .centeredHorizontally : .centeredVertically
    case .bottom: .bottom
    case .left: .left
    case .right: .right
    }
  }

  private func scroll(_ reference: Reference, _ distance: CGFloat, _ isRelative: Bool) throws {
    let section: Int = try world.model.path(for: reference).section
    guard let layout = world.layout as? UICollectionViewCompositionalLayout,
      let current = layout.distanceScrolled(inSection: section)
    else {
      let message: String =
        "section \(section) does not scroll by itself: only an orthogonal compositional section does"
      throw Diagnostic.error(.notApplicable, message, subject: reference.spelled)
    }
    layout.scrollSection(section, to: distance + (isRelative ? current : 0))
  }

  private func changeDevice(to device: Device) throws {
    let rescales: Bool = device.scale != world.device.scale
    (world.device.scale, world.device.idiom) = (device.scale, device.idiom)
    world.setup.forgetDeviceOverrides()
    try changeScreen { $0 = Screen(device: device) }
    if rescales { view.invalidator.invalidate(cause: "the scale changed") }
  }

  private func changeScreen(_ change: (inout Screen) -> Void) throws {
    var screen: Screen = world.screen
    change(&screen)
    let size: CGSize = screen.viewSize
    guard min(size.width, size.height) >= 1, max(size.width, size.height) <= CGFloat(Limits.coordinate) else {
      throw Diagnostic.error(.outOfRange, "the view would be \(size.spelled), and each side must be from 1 to 1e9")
    }
    (world.screen, view.isDragging) = (screen, false)
    (world.device.window.frame, world.device.window.safeArea) = (
      CGRect(origin: .zero, size: screen.size), screen.safeArea
    )
    view.viewport.resize(to: size, safeArea: screen.safeArea)
    view.setNeedsLayout()
  }
}
