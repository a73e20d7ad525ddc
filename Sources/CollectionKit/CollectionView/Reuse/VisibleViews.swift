import BatchUpdates

/// The views on screen: makes them, measures them, moves them and retires them.
@MainActor
package final class VisibleViews {
  package typealias Entry = (key: ElementKey, view: UICollectionReusableView)

  private unowned(unsafe) let view: UICollectionView
  package private(set) var views: [ElementKey: UICollectionReusableView] = [:] { didSet { order = nil } }
  private var order: [Entry]?
  /// While this is set, a dequeue hands back the live cell.
  private var isReconfiguring: Bool = false

  init(view: UICollectionView) { self.view = view }

  package var sorted: [Entry] {
    let entries: [Entry] = order ?? sortedByKey(Array(views)).map { ($0.key, $0.value) }
    order = entries
    return entries
  }

  package var cellPaths: [ItemPath] {
    var paths: [ItemPath] = []
    for (key, _) in sorted where key.isCell { paths.append(key.path) }
    return paths
  }

  /// Retires the views that `wanted` lacks, makes the new ones, then moves the rest.
  func show(_ wanted: [UICollectionViewLayoutAttributes]) {
    // Both lists are in order, so one walk pairs them up.
    var remaining: ArraySlice<Entry> = sorted[...]
    var (staying, leaving): ([UICollectionReusableView?], [Entry]) = ([], [])
    for attributes in wanted {
      let key: ElementKey = attributes.key
      while let first = remaining.first, first.key != key, first.key < key { leaving.append(remaining.removeFirst()) }
      staying.append(remaining.first?.key == key ? remaining.removeFirst().view : nil)
    }
    retire(leaving + remaining)
    let failures: Int = view.failureCount
    view.log.folding {
      for (attributes, existing) in zip(wanted, staying) where existing == nil && view.failureCount == failures {
        display(attributes)
      }
      for case (let attributes, let existing?) in zip(wanted, staying) where existing.layoutAttributes !== attributes {
        let wasResized: Bool = existing.layoutAttributes?.size != attributes.size
        existing.adopt(attributes)
        if wasResized { measure(existing) }
      }
    }
    guard order == nil, views.count == wanted.count else { return }
    order = zip(wanted, staying).compactMap { attributes, existing in
      (existing ?? views[attributes.key]).map { (attributes.key, $0) }
    }
  }

  func retireAll() { retire(sorted) }

  /// Moves each view to its key after a batch, and returns those that have none.
  func rekey(by destination: (ElementKey) -> ElementKey?) -> [Entry] {
    let old: [Entry] = sorted
    var moved: [ElementKey: UICollectionReusableView] = Dictionary(minimumCapacity: old.count)
    var homeless: [Entry] = []
    for (key, element) in old {
      if let newKey = destination(key), moved[newKey] == nil {
        moved[newKey] = element
      } else {
        homeless.append((key, element))
      }
    }
    views = moved
    return homeless
  }

  func retire(_ entries: [Entry]) {
    guard !entries.isEmpty else { return }
    view.log.folding {
      for (key, element) in entries {
        if views[key] === element { views[key] = nil }
        if let cell = element as? UICollectionViewCell {
          view.delegate?.collectionView(view, didEndDisplaying: cell, forItemAt: IndexPath(key.path))
        } else if key.category == .supplementaryView, let kind = key.kind {
          view.delegate?.collectionView(
            view, didEndDisplayingSupplementaryView: element, forElementOfKind: kind, at: IndexPath(key.path))
        }
        view.pool.enqueue(element, kind: key.kind)
      }
    }
  }

  func dequeue(_ key: ElementKey, identifier: String) -> UICollectionReusableView {
    if isReconfiguring, let live = views[key] { return live }
    if let element = view.pool.dequeue(kind: key.kind, identifier: identifier) { return element }
    let message: String = """
      could not dequeue a view of kind: \(key.kind ?? "UICollectionElementKindCell") with identifier \(identifier) - \
      must register a nib or a class for the identifier or connect a prototype cell in a storyboard
      """
    view.report(CollectionViewIssue(.exception, .unregisteredView, message))
    return UICollectionViewCell(frame: .zero)
  }

  /// Configures the live cells at these paths again, in place.
  package func reconfigure(_ paths: [ItemPath]) {
    isReconfiguring = true
    defer { isReconfiguring = false }
    view.log.folding {
      for path in paths {
        guard let cell = views[ElementKey(cell: path)] else { continue }
        _ = view.dataSource?.collectionView(view, cellForItemAt: IndexPath(path))
        measure(cell)
      }
    }
  }

  /// Measures views again after something that they depend on has changed, such as the font size.
  package func remeasure(where isAffected: (ElementKey) -> Bool = { _ in true }) {
    view.log.folding {
      for (key, element) in sorted where isAffected(key) { measure(element) }
    }
  }

  private func display(_ attributes: UICollectionViewLayoutAttributes) {
    let key: ElementKey = attributes.key
    let indexPath: IndexPath = attributes.indexPath
    guard let element = makeView(for: key, at: indexPath) else { return }
    views[key] = element
    element.adopt(attributes)
    measure(element)
    if let cell = element as? UICollectionViewCell {
      cell.isSelected = view.selection.paths.contains(key.path)
      view.delegate?.collectionView(view, willDisplay: cell, forItemAt: indexPath)
    } else if key.category == .supplementaryView, let kind = key.kind {
      view.delegate?.collectionView(view, willDisplaySupplementaryView: element, forElementKind: kind, at: indexPath)
    }
  }

  private func makeView(for key: ElementKey, at indexPath: IndexPath) -> UICollectionReusableView? {
    guard let kind = key.kind else { return view.dataSource?.collectionView(view, cellForItemAt: indexPath) }
    guard key.category == .decorationView else {
      return view.dataSource?.collectionView(view, viewForSupplementaryElementOfKind: kind, at: indexPath)
    }
    // Apps often register these outside the layout's file, so a plain view stands in.
    view.pool.register(
      view.layout.decorationClasses[kind] ?? UICollectionReusableView.self, kind: kind, identifier: kind)
    return dequeue(key, identifier: kind)
  }

  /// The view never applies a preferred size itself: the layout stores it and answers differently.
  private func measure(_ element: UICollectionReusableView) {
    guard let original = element.layoutAttributes, original.key.category != .decorationView else { return }
    let preferred: UICollectionViewLayoutAttributes = view.log.record(
      .preferredAttributes, [.path(original.key.path)], result: { .size($0.size) },
      { element.preferredLayoutAttributesFitting(original.duplicate()) })
    guard preferred.size != original.size,
      let context = view.gateway.context(forPreferred: preferred, original: original.duplicate())
    else { return }
    view.invalidator.send(context, cause: "a view measured itself")
  }
}
