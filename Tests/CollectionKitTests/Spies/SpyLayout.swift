import CollectionKit

/// A column of full-width rows that records each call. It uses UIKit's API alone.
class SpyLayout: UICollectionViewLayout {
  typealias Attributes = UICollectionViewLayoutAttributes
  typealias Context = UICollectionViewLayoutInvalidationContext

  static let header = UICollectionView.elementKindSectionHeader

  var record = CallRecord()
  var rowHeight: CGFloat = 100
  var headerHeight: CGFloat = 0
  var invalidatesOnBoundsChange = false
  var acceptsPreferredSizes = false
  /// The heights of the rows that differ from `rowHeight`.
  var heights: [IndexPath: CGFloat] = [:]
  /// Runs at the end of `prepare()`, and may change the attributes that it has made.
  var afterPrepare: (inout [Attributes]) -> Void = { _ in }
  var correctOffset: (CGPoint) -> CGPoint = { $0 }

  private(set) var askedRects: [CGRect] = []
  private(set) var contexts: [Context] = []
  private(set) var updateItems: [UICollectionViewUpdateItem] = []
  /// The view's bounds during each `shouldInvalidateLayout(forBoundsChange:)`.
  private(set) var boundsWhenAsked: [CGRect] = []
  /// What the base class answered for the views that appear and disappear.
  private(set) var initialAttributes: [IndexPath: Attributes] = [:]
  private(set) var finalAttributes: [IndexPath: Attributes] = [:]

  private var elements: [Attributes] = []
  private var contentSize = CGSize.zero

  // MARK: Geometry

  override func prepare() {
    record.add("prepare")
    guard let view = collectionView else { return }
    elements = []
    contentSize = CGSize(width: view.bounds.width, height: 0)

    for section in 0..<view.numberOfSections {
      if headerHeight > 0 {
        let header = Attributes(forSupplementaryViewOfKind: Self.header, with: [section, 0])
        append(header, height: headerHeight)
      }
      for item in 0..<view.numberOfItems(inSection: section) {
        let path = IndexPath(item: item, section: section)
        append(Attributes(forCellWith: path), height: heights[path] ?? rowHeight)
      }
    }
    afterPrepare(&elements)
  }

  private func append(_ element: Attributes, height: CGFloat) {
    element.frame = CGRect(x: 0, y: contentSize.height, width: contentSize.width, height: height)
    elements.append(element)
    contentSize.height += height
  }

  override var collectionViewContentSize: CGSize {
    record.add("contentSize")
    return contentSize
  }

  override func layoutAttributesForElements(in rect: CGRect) -> [Attributes]? {
    record.add("elementsInRect")
    askedRects.append(rect)
    return elements.filter { $0.frame.minY < rect.maxY && $0.frame.maxY > rect.minY }
  }

  override func layoutAttributesForItem(at path: IndexPath) -> Attributes? {
    record.add("itemAttributes", path)
    return elements.first { $0.representedElementKind == nil && $0.indexPath == path }
  }

  override func layoutAttributesForSupplementaryView(
    ofKind kind: String, at path: IndexPath
  ) -> Attributes? {
    record.add("supplementaryAttributes", path)
    return elements.first { $0.representedElementKind == kind && $0.indexPath == path }
  }

  override func layoutAttributesForDecorationView(
    ofKind kind: String, at path: IndexPath
  ) -> Attributes? {
    record.add("decorationAttributes", path)
    return elements.first { $0.representedElementKind == kind && $0.indexPath == path }
  }

  // MARK: Invalidation

  override func invalidateLayout() {
    record.add("invalidateLayout")
    super.invalidateLayout()
  }

  override func invalidateLayout(with context: Context) {
    record.add("invalidateWithContext")
    contexts.append(context)
    super.invalidateLayout(with: context)
  }

  override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
    record.add("shouldInvalidateForBounds")
    boundsWhenAsked.append(collectionView?.bounds ?? .null)
    return invalidatesOnBoundsChange
  }

  override func invalidationContext(forBoundsChange newBounds: CGRect) -> Context {
    record.add("contextForBounds")
    return super.invalidationContext(forBoundsChange: newBounds)
  }

  override func shouldInvalidateLayout(
    forPreferredLayoutAttributes preferred: Attributes, withOriginalAttributes original: Attributes
  ) -> Bool {
    record.add("shouldInvalidateForPreferred", original.indexPath)
    return acceptsPreferredSizes
  }

  override func invalidationContext(
    forPreferredLayoutAttributes preferred: Attributes, withOriginalAttributes original: Attributes
  ) -> Context {
    record.add("contextForPreferred", original.indexPath)
    heights[original.indexPath] = preferred.size.height
    return super.invalidationContext(
      forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
  }

  override func targetContentOffset(forProposedContentOffset offset: CGPoint) -> CGPoint {
    record.add("targetOffset")
    return correctOffset(offset)
  }

  // MARK: Updates and transitions

  override func prepare(forCollectionViewUpdates items: [UICollectionViewUpdateItem]) {
    record.add("prepareForUpdates")
    updateItems = items
  }

  override func finalizeCollectionViewUpdates() {
    record.add("finalizeUpdates")
  }

  override func initialLayoutAttributesForAppearingItem(at path: IndexPath) -> Attributes? {
    record.add("initialAttributes", path)
    initialAttributes[path] = super.initialLayoutAttributesForAppearingItem(at: path)
    return initialAttributes[path]
  }

  override func finalLayoutAttributesForDisappearingItem(at path: IndexPath) -> Attributes? {
    record.add("finalAttributes", path)
    finalAttributes[path] = super.finalLayoutAttributesForDisappearingItem(at: path)
    return finalAttributes[path]
  }

  override func prepareForTransition(to newLayout: UICollectionViewLayout) {
    record.add("prepareForTransitionTo")
  }

  override func prepareForTransition(from oldLayout: UICollectionViewLayout) {
    record.add("prepareForTransitionFrom")
  }

  override func finalizeLayoutTransition() {
    record.add("finalizeTransition")
  }
}
