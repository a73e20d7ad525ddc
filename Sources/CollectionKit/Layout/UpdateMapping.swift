import BatchUpdates

/// Follows index paths through a batch, for a layout that remembers something about its items.
///
/// UIKit has no such type, so a layout that uses it runs only here.
@preconcurrency @MainActor
public struct UpdateMapping {
  let map: UpdateMap

  /// Takes the items that `prepare(forCollectionViewUpdates:)` gets.
  public init(_ updateItems: [UICollectionViewUpdateItem]) {
    // A reload counts as a delete and an insert.
    let replacements = updateItems.filter { $0.updateAction != .move }
    var moves: [UpdateMap.Move] = []
    for item in updateItems where item.updateAction == .move {
      if let source = item.source, let destination = item.destination {
        moves.append(UpdateMap.Move(from: source, to: destination))
      }
    }
    map = UpdateMap(
      deletes: replacements.compactMap(\.source),
      inserts: replacements.compactMap(\.destination),
      moves: moves)
  }

  /// Where the item is after the batch, or nil if it was deleted or reloaded.
  public func indexPath(after indexPath: IndexPath) -> IndexPath? {
    map.destination(of: ItemPath(indexPath)).map(IndexPath.init)
  }

  /// Where the section is after the batch, or nil if it was deleted or reloaded.
  public func section(after section: Int) -> Int? {
    map.destination(of: ItemPath(section: section))?.section
  }

  /// The same values, under the keys that their elements have after the batch.
  func carrying<Value>(_ values: [ElementKey: Value]) -> [ElementKey: Value] {
    var carried: [ElementKey: Value] = [:]
    // Sorted, so that a batch which maps two elements to one place always keeps the same one.
    for (key, value) in sortedByKey(Array(values)) {
      guard let newKey = key.mapped(by: map), carried[newKey] == nil else { continue }
      carried[newKey] = value
    }
    return carried
  }
}
