import BatchUpdates

/// A finger that comes down on a cell and lifts again.
@MainActor
struct Tap {
  let path: ItemPath
  let allowsMultipleSelection: Bool
  let selection: Selection
  let delegate: DelegateGateway

  func perform() {
    guard delegate.shouldHighlight(path) else { return }
    delegate.didHighlight(path)
    if allowsMultipleSelection, selection.paths.contains(path) {
      if delegate.shouldDeselect(path) { deselect(path) }
    } else if delegate.shouldSelect(path) {
      select()
    }
    delegate.didUnhighlight(path)
  }

  private func select() {
    if !allowsMultipleSelection {
      for other in selection.paths.subtracting([path]).sorted() {
        deselect(other)
      }
    }
    selection.select(path, keepingOthers: allowsMultipleSelection)
    delegate.didSelect(path)
  }

  private func deselect(_ path: ItemPath) {
    selection.deselect(path)
    delegate.didDeselect(path)
  }
}
