import BatchUpdates

@preconcurrency @MainActor
open class UICollectionViewLayoutInvalidationContext: NSObject {
  public private(set) var invalidatedItemIndexPaths: [IndexPath]?
  public private(set) var invalidatedSupplementaryIndexPaths: [String: [IndexPath]]?
  public private(set) var invalidatedDecorationIndexPaths: [String: [IndexPath]]?
  public internal(set) var previousIndexPathsForInteractivelyMovingItems: [IndexPath]?
  public internal(set) var targetIndexPathsForInteractivelyMovingItems: [IndexPath]?
  public internal(set) var interactiveMovementTarget: CGPoint = .zero
  open var contentOffsetAdjustment: CGPoint = .zero
  open var contentSizeAdjustment: CGSize = .zero

  // The view sets these two. It reads the open properties below, which a subclass may override.
  var isForEverything: Bool = false
  var isForCounts: Bool = false

  /// The elements named by path. If there are any, the view keeps all its other attributes.
  private(set) var invalidatedElements: [ElementKey] = []

  /// Only positions have changed, so the layout need not ask for its definitions again. It is here
  /// and not in a subclass, because an app's layout may bring a context class of its own.
  var keepsDefinitions: Bool = false

  public override init() { super.init() }

  /// Makes an instance from a type. A required `init()` would break subclasses that override it.
  public required convenience init(blank: Void) { self.init() }

  open var invalidateEverything: Bool { isForEverything }
  open var invalidateDataSourceCounts: Bool { isForCounts }

  /// The flags that a trace shows beyond those two.
  var ownFlags: [ContextSummary.Flag] { keepsDefinitions ? [.positionsOnly] : [] }

  open func invalidateItems(at indexPaths: [IndexPath]) {
    invalidatedItemIndexPaths = (invalidatedItemIndexPaths ?? []) + indexPaths
    invalidatedElements += indexPaths.map { .cell(at: $0) }
  }

  open func invalidateSupplementaryElements(ofKind elementKind: String, at indexPaths: [IndexPath])
  {
    var pathsByKind = invalidatedSupplementaryIndexPaths ?? [:]
    pathsByKind[elementKind, default: []] += indexPaths
    invalidatedSupplementaryIndexPaths = pathsByKind
    invalidatedElements += indexPaths.map { .supplementaryView(elementKind, at: $0) }
  }

  open func invalidateDecorationElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
    var pathsByKind = invalidatedDecorationIndexPaths ?? [:]
    pathsByKind[elementKind, default: []] += indexPaths
    invalidatedDecorationIndexPaths = pathsByKind
    invalidatedElements += indexPaths.map { .decorationView(elementKind, at: $0) }
  }
}
