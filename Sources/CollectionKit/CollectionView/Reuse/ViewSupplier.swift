import BatchUpdates

/// Gets the view for an element: from the data source, which dequeues it, or for a decoration from
/// the pool.
@MainActor
final class ViewSupplier {
  private let dataSource: DataSourceGateway
  private let pool: ReusePool
  private let visibleViews: VisibleViews
  private let events: EventReporter
  /// While this is set, a dequeue hands back the cell that is on screen.
  private var isReconfiguring: Bool = false

  init(
    dataSource: DataSourceGateway, pool: ReusePool, visibleViews: VisibleViews,
    events: EventReporter
  ) {
    self.dataSource = dataSource
    self.pool = pool
    self.visibleViews = visibleViews
    self.events = events
  }

  /// Nil if there is no data source to ask.
  func makeView(for key: ElementKey, in layout: UICollectionViewLayout) -> UICollectionReusableView?
  {
    switch key.category {
    case .cell:
      return dataSource.cell(at: key.path)
    case .supplementaryView:
      return dataSource.supplementaryView(for: key)
    case .decorationView:
      // Apps often register these outside the layout's file, so a plain view stands in.
      let kind = key.kind ?? ""
      pool.register(
        layout.decorationClasses[kind] ?? UICollectionReusableView.self, kind: kind,
        identifier: kind)
      return dequeue(key, identifier: kind)
    }
  }

  /// Has the data source configure the cell that is on screen at `path` again.
  func reconfigureCell(at path: ItemPath) {
    isReconfiguring = true
    defer { isReconfiguring = false }
    dataSource.cell(at: path)
  }

  func dequeue(_ key: ElementKey, identifier: String) -> UICollectionReusableView {
    if isReconfiguring, let live = visibleViews[key] { return live }
    if let view = pool.dequeue(kind: key.kind, identifier: identifier) { return view }

    let kind = key.kind ?? "UICollectionElementKindCell"
    let message = """
      could not dequeue a view of kind: \(kind) with identifier \(identifier) - must register a nib \
      or a class for the identifier or connect a prototype cell in a storyboard
      """
    events.report(CollectionViewIssue(.exception, .unregisteredView, message))
    return UICollectionViewCell(frame: .zero)
  }

  func takeBack(_ view: UICollectionReusableView, shownFor key: ElementKey) {
    pool.enqueue(view, kind: key.kind)
  }
}
