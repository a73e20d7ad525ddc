import BatchUpdates

/// Which items are selected. It keeps the cells on screen in step, and tells no delegate.
@MainActor
package final class Selection {
  package private(set) var paths: Set<ItemPath> = []
  private let visibleViews: VisibleViews

  init(visibleViews: VisibleViews) {
    self.visibleViews = visibleViews
  }

  func select(_ path: ItemPath, keepingOthers: Bool) {
    guard keepingOthers else { return replace(with: [path]) }
    if paths.insert(path).inserted { updateCell(at: path) }
  }

  func deselect(_ path: ItemPath) {
    if paths.remove(path) != nil { updateCell(at: path) }
  }

  func deselectAll() {
    replace(with: [])
  }

  /// Keeps the same items selected through a batch. `counts` are those after it.
  func follow(_ map: UpdateMap, counts: @autoclosure () -> [Int]) {
    guard !paths.isEmpty else { return }
    let counts = counts()
    let moved = paths.compactMap(map.destination(of:))
    replace(with: Set(moved.filter { $0.exists(in: counts) }))
  }

  private func replace(with new: Set<ItemPath>) {
    let changed = paths.symmetricDifference(new)
    paths = new
    for path in changed {
      updateCell(at: path)
    }
  }

  private func updateCell(at path: ItemPath) {
    visibleViews.cell(at: path)?.isSelected = paths.contains(path)
  }
}
