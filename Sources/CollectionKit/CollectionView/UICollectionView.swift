import BatchUpdates

/// A collection view that lays out, reuses and updates as UIKit's does, and draws nothing.
///
/// There is no run loop: call `layoutIfNeeded()` where a frame would be drawn.
open class UICollectionView: UIScrollView {
  open weak var delegate: (any UICollectionViewDelegate)?
  open weak var dataSource: (any UICollectionViewDataSource)? {
    didSet { reloadData() }
  }

  /// Hears exceptions and warnings. With an observer, an operation that UIKit would crash on is
  /// refused instead.
  open weak var observer: (any CollectionViewObserver)?

  open var allowsSelection: Bool = true
  open var allowsMultipleSelection: Bool = false
  open var isPrefetchingEnabled: Bool = true
  open var backgroundView: UIView?
  open var dragInteractionEnabled: Bool = true
  open var isEditing: Bool = false
  open var hasUncommittedUpdates: Bool { parts.counts.areHeldByBatch }
  open var hasActiveDrag: Bool { false }
  open var hasActiveDrop: Bool { false }

  /// Set by the initialiser, as soon as there is a `self` to give them.
  package private(set) var parts: ViewParts!

  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    super.init(frame: frame)
    parts = ViewParts(view: self, layout: layout)
    layout.owner = self
  }

  public required init?(coder: NSCoder) { return nil }

  // MARK: Geometry

  open override var bounds: CGRect {
    get { super.bounds }
    set { parts.viewport.changeBounds(to: newValue) }
  }

  open override var contentInset: UIEdgeInsets {
    get { super.contentInset }
    set {
      parts.viewport.changeInsets(cause: .property(name: "contentInset")) {
        super.contentInset = newValue
      }
    }
  }

  open override var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior {
    get { super.contentInsetAdjustmentBehavior }
    set {
      parts.viewport.changeInsets(cause: .adjustedInset) {
        super.contentInsetAdjustmentBehavior = newValue
      }
    }
  }

  open override var layoutMargins: UIEdgeInsets {
    get { super.layoutMargins }
    set {
      parts.viewport.changeInsets(cause: .layoutMargins) { super.layoutMargins = newValue }
    }
  }

  /// Unlike UIKit's, this can be set, since there is no window to provide it.
  open override var safeAreaInsets: UIEdgeInsets {
    get { safeArea }
    set {
      parts.viewport.changeInsets(cause: .safeArea) { safeArea = newValue }
    }
  }

  // MARK: Layout

  open var collectionViewLayout: UICollectionViewLayout {
    get { parts.gateway.layout }
    set { setCollectionViewLayout(newValue, animated: false) }
  }

  open func setCollectionViewLayout(
    _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
  ) {
    let old = parts.gateway.layout
    if layout !== old {
      layout.owner = self
      parts.animatedChange.transition(to: layout, isAnimated: animated)
      old.owner = nil
    }
    completion?(true)
  }

  open override func setNeedsLayout() {
    parts.pass.isNeeded = true
  }

  open override func layoutIfNeeded() {
    if parts.pass.isNeeded { layoutSubviews() }
  }

  open override func layoutSubviews() {
    parts.pass.run()
  }

  // MARK: Data

  open func reloadData() {
    parts.presenter.retire(parts.visibleViews.sorted)
    parts.selection.deselectAll()
    parts.invalidator.invalidateEverything(cause: .reloadData)
  }

  open var numberOfSections: Int { parts.counts.load().count }

  open func numberOfItems(inSection section: Int) -> Int {
    let counts = parts.counts.load()
    guard counts.indices.contains(section) else {
      report(CollectionViewIssue(.exception, .countOfMissingSection, [section, counts.count]))
      return 0
    }
    return counts[section]
  }

  // MARK: Updates

  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    let hasPassed = performBatch { updates?() }
    completion?(hasPassed)
  }

  open func insertItems(at indexPaths: [IndexPath]) {
    submit(indexPaths.map { .insert(ItemPath($0)) })
  }

  open func deleteItems(at indexPaths: [IndexPath]) {
    submit(indexPaths.map { .delete(ItemPath($0)) })
  }

  open func reloadItems(at indexPaths: [IndexPath]) {
    submit(indexPaths.map { .reload(ItemPath($0)) })
  }

  open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    submit([.move(ItemPath(indexPath), to: ItemPath(newIndexPath))])
  }

  open func reconfigureItems(at indexPaths: [IndexPath]) {
    parts.presenter.reconfigure(indexPaths.map(ItemPath.init))
  }

  open func insertSections(_ sections: IndexSet) {
    submit(sections.map { .insert(ItemPath(section: $0)) })
  }

  open func deleteSections(_ sections: IndexSet) {
    submit(sections.map { .delete(ItemPath(section: $0)) })
  }

  open func reloadSections(_ sections: IndexSet) {
    submit(sections.map { .reload(ItemPath(section: $0)) })
  }

  open func moveSection(_ section: Int, toSection newSection: Int) {
    submit([.move(ItemPath(section: section), to: ItemPath(section: newSection))])
  }
}
