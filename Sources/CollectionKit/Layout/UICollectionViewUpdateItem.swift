import BatchUpdates

@preconcurrency @MainActor
public final class UICollectionViewUpdateItem: NSObject {
  public enum Action: Int, Sendable {
    case insert, delete, reload, move, none
  }

  public let updateAction: Action
  let source: ItemPath?
  let destination: ItemPath?

  /// For a whole section, the item is `NSNotFound`.
  public var indexPathBeforeUpdate: IndexPath? { source.map(IndexPath.init) }
  public var indexPathAfterUpdate: IndexPath? { destination.map(IndexPath.init) }

  init(_ action: Action, from source: ItemPath? = nil, to destination: ItemPath? = nil) {
    self.updateAction = action
    self.source = source
    self.destination = destination
    super.init()
  }

  /// Deletes, inserts, reloads and moves, each ascending.
  package static func items(for plan: BatchPlan) -> [UICollectionViewUpdateItem] {
    var items: [UICollectionViewUpdateItem] = []
    for delete in plan.deletes.reversed() where !delete.isFromReload {
      items.append(UICollectionViewUpdateItem(.delete, from: delete.path))
    }
    for insert in plan.inserts where !insert.isFromReload {
      items.append(UICollectionViewUpdateItem(.insert, to: insert.path))
    }
    for reload in plan.reloads {
      items.append(UICollectionViewUpdateItem(.reload, from: reload.source, to: reload.destination))
    }
    for move in plan.moves {
      items.append(UICollectionViewUpdateItem(.move, from: move.source, to: move.destination))
    }
    return items
  }

  /// As a trace shows it: `delete 0.2`, `move 0.3 -> 0.0`.
  package var summary: String {
    let isReloadInPlace = updateAction == .reload && source == destination
    let paths = isReloadInPlace ? [source] : [source, destination]
    return "\(updateAction) " + paths.compactMap { $0?.description }.joined(separator: " -> ")
  }
}
