import BatchUpdates
import CollectionKit

/// A cell that shows another item than the data has at its path.
struct Mismatch {
  let path: ItemPath
  let shownID: String
  let heldID: String
}

extension Subject {
  /// The cells on screen, in the order of their paths.
  var visibleCells: [(path: ItemPath, cell: UICollectionReusableView)] {
    view.parts.visibleViews.sorted.compactMap { key, view in
      key.isCell ? (key.path, view) : nil
    }
  }

  var mismatches: [Mismatch] {
    let items = items
    var found: [Mismatch] = []
    for (path, cell) in visibleCells {
      guard let shown = content(shownBy: cell)?.identity, shown != items.identity(at: path) else {
        continue
      }
      let shownID = items.id(ofIdentity: shown) ?? "another item"
      found.append(Mismatch(path: path, shownID: shownID, heldID: items.id(at: path) ?? "nothing"))
    }
    return found
  }

  /// Whether the view has as many items as the data. It reads its counts if it has none.
  func countsAgree() -> Bool {
    view.loadItemCounts() == items.counts
  }
}
