import BatchUpdates

/// Where a dragged cell came from, and where it is now.
struct Drag {
  let source: IndexPath
  /// Where it would land if it were dropped.
  let target: IndexPath
  let position: CGPoint
}

/// Follows a cell that is being dragged. The data source hears of it once, at the end.
@MainActor
final class InteractiveMovement {
  private let gateway: LayoutGateway
  private let dataSource: DataSourceGateway
  private let counts: ItemCounts
  private let invalidator: Invalidator
  private let visibleViews: VisibleViews
  private let selection: Selection
  private let presenter: ViewPresenter
  private var drag: Drag?

  init(
    gateway: LayoutGateway, dataSource: DataSourceGateway, counts: ItemCounts,
    invalidator: Invalidator,
    visibleViews: VisibleViews, selection: Selection, presenter: ViewPresenter
  ) {
    self.gateway = gateway
    self.dataSource = dataSource
    self.counts = counts
    self.invalidator = invalidator
    self.visibleViews = visibleViews
    self.selection = selection
    self.presenter = presenter
  }

  /// Returns false if a drag is under way, the cell is off screen, or the data source refuses.
  func begin(at indexPath: IndexPath) -> Bool {
    guard drag == nil,
      let cell = visibleViews.cell(at: ItemPath(indexPath)),
      dataSource.canMoveItem(at: indexPath)
    else { return false }
    drag = Drag(source: indexPath, target: indexPath, position: cell.center)
    return true
  }

  func update(to position: CGPoint) {
    guard let previous = drag else { return }
    let asked = gateway.target(forDragging: previous.target, to: position)
    let isValid = asked.count == 2 && ItemPath(asked).exists(in: counts.load())
    let moved = Drag(
      source: previous.source, target: isValid ? asked : previous.target, position: position)

    let context = gateway.context(forDrag: moved, after: previous)
    drag = moved
    invalidator.send(context, cause: .dragMoved)
  }

  func end(isCancelled: Bool) {
    guard let ended = drag else { return }
    drag = nil
    let destination = isCancelled ? ended.source : ended.target
    if destination != ended.source {
      dataSource.moveItem(at: ended.source, to: destination)
    }

    let context = gateway.context(
      forDropAt: destination, from: ended.source, isCancelled: isCancelled)
    context.isForCounts = true
    invalidator.send(context, cause: .dragEnded)
    moveCell(from: ItemPath(ended.source), to: ItemPath(destination))
  }

  private func moveCell(from source: ItemPath, to destination: ItemPath) {
    let move = UpdateMap.Move(from: source, to: destination)
    let map = UpdateMap(deletes: [], inserts: [], moves: [move])
    let removed = visibleViews.rekey { $0.mapped(by: map) }
    presenter.retire(removed)
    selection.follow(map, counts: counts.load())
    // Measured sizes belong to paths, and the cells have changed places.
    visibleViews.forgetAttributes()
  }
}
