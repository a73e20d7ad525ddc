import BatchUpdates
import CollectionKit
import Reports

/// Taps, selects and drags.
@MainActor
struct TouchRunner {
  let world: World

  private var view: UICollectionView { world.view }
  private var known: Model { world.store.lastCounted }

  func run(_ command: TouchCommand) throws {
    switch command {
    case .tap(let item): view.selection.tap(try pathOnScreen(item, toBe: "tapped"))
    case .select(let items):
      view.selection.select(try known.paths(for: items, checked: true))
    case .deselect(let items):
      view.selection.deselect(items.isEmpty ? Array(view.selection.paths) : try known.paths(for: items, checked: true))
    case .drag(let source, let destination):
      try drag(pathOnScreen(source, toBe: "dragged"), to: known.path(for: destination))
    }
  }

  private func pathOnScreen(_ reference: Reference, toBe action: String) throws -> ItemPath {
    let path: ItemPath = try known.path(for: reference)
    guard view.cellForItem(at: IndexPath(path)) == nil else { return path }
    throw Diagnostic.error(
      .offScreen, "\(path) is not on screen, so it cannot be \(action); `scroll item \(path)` shows it",
      subject: reference.spelled)
  }

  /// The finger goes in a straight line, and the view hears of it halfway and at the end.
  private func drag(_ source: ItemPath, to destination: ItemPath) throws {
    guard world.model.counts == view.counts.all else {
      throw Diagnostic.error(.notApplicable, "the view's counts are not the model's; `reload data` before dragging")
    }
    guard let start = view.cellForItem(at: IndexPath(source))?.center,
      let end = view.layoutAttributesForItem(at: IndexPath(destination))?.frame.midpoint,
      view.beginInteractiveMovementForItem(at: IndexPath(source))
    else { throw Diagnostic.error(.notApplicable, "the layout gives no frame for \(destination) to drag to") }
    for position in [CGPoint(x: (start.x + end.x) / 2, y: (start.y + end.y) / 2), end] {
      view.updateInteractiveMovementTargetPosition(position)
      view.layoutIfNeeded()
    }
    let serial: Int? = world.model.serial(at: source)
    view.endInteractiveMovement()
    if let landing = serial.flatMap(world.model.path(ofSerial:)), landing != destination {
      world.effects.notes.append("The layout put it at \(landing), the item that it found under the finger.")
    }
  }
}
