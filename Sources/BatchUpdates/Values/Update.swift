/// One thing that a collection view is told, about an item or a whole section.
package enum Update: Hashable, Codable, Sendable, CustomStringConvertible {
  case delete(ItemPath)
  case insert(ItemPath)
  case reload(ItemPath)
  case move(ItemPath, to: ItemPath)

  /// The path in the state before the batch.
  package var source: ItemPath? {
    switch self {
    case .delete(let path), .reload(let path), .move(let path, _): path
    case .insert: nil
    }
  }

  /// The path in the state after the batch. A reload names none: UIKit works it out.
  package var destination: ItemPath? {
    switch self {
    case .insert(let path), .move(_, let path): path
    case .delete, .reload: nil
    }
  }

  /// The update as it is typed: `delete 0.3`, `move section 0 2`.
  package var description: String {
    switch self {
    case .delete(let path):
      "delete \(path)"
    case .insert(let path):
      "insert \(path)"
    case .reload(let path):
      "reload \(path)"
    case .move(let source, let destination) where destination.isSection:
      "move \(source) \(destination.section)"
    case .move(let source, let destination):
      "move \(source) \(destination)"
    }
  }
}
