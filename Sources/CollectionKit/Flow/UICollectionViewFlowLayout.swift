import BatchUpdates

open class UICollectionViewFlowLayout: UICollectionViewLayout {
  public enum SectionInsetReference: Int, CaseIterable, Sendable {
    case fromContentInset, fromSafeArea, fromLayoutMargins
  }

  nonisolated public static let automaticSize: CGSize = CGSize(
    width: CGFloat.greatestFiniteMagnitude, height: CGFloat.greatestFiniteMagnitude)

  open var minimumLineSpacing: CGFloat = 10 { didSet { changed(minimumLineSpacing != oldValue) } }
  open var minimumInteritemSpacing: CGFloat = 10 { didSet { changed(minimumInteritemSpacing != oldValue) } }
  open var estimatedItemSize: CGSize = .zero { didSet { changed(estimatedItemSize != oldValue) } }
  open var headerReferenceSize: CGSize = .zero { didSet { changed(headerReferenceSize != oldValue) } }
  open var footerReferenceSize: CGSize = .zero { didSet { changed(footerReferenceSize != oldValue) } }
  open var sectionInset: UIEdgeInsets = .zero { didSet { changed(sectionInset != oldValue) } }
  open var scrollDirection: UICollectionView.ScrollDirection = .vertical {
    didSet { changed(scrollDirection != oldValue) }
  }

  open var sectionInsetReference: SectionInsetReference = .fromContentInset {
    didSet { changed(sectionInsetReference != oldValue) }
  }

  open var sectionHeadersPinToVisibleBounds: Bool = false {
    didSet { changed(sectionHeadersPinToVisibleBounds != oldValue) }
  }

  open var sectionFootersPinToVisibleBounds: Bool = false {
    didSet { changed(sectionFootersPinToVisibleBounds != oldValue) }
  }

  /// A size that is not positive is logged and ignored.
  open var itemSize: CGSize {
    get { acceptedItemSize }
    set {
      guard newValue.width > 0, newValue.height > 0 else {
        let detail: String = "\(newValue.spelled) is ignored, and itemSize stays \(acceptedItemSize.spelled)."
        owner?.report(CollectionViewIssue(.warning, .zeroItemSize, detail: detail))
        return
      }
      acceptedItemSize = newValue
    }
  }

  private var acceptedItemSize: CGSize = CGSize(width: 50, height: 50) {
    didSet { changed(acceptedItemSize != oldValue) }
  }

  private var answers: [FlowDelegateAnswers]?
  private var cachedGeometry: FlowGeometry?
  private var measured: [ElementKey: PlainSize] = [:]
  private var shared: SharedAttributes = SharedAttributes()

  public override init() { super.init() }
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open override class var invalidationContextClass: AnyClass { UICollectionViewFlowLayoutInvalidationContext.self }

  package override var declaredDirection: UICollectionView.ScrollDirection? { scrollDirection }
  override var followsLayoutDirection: Bool { true }
  package override var firstEditOfSharedAttributes: AttributesEdit? { shared.firstEdit }

  /// False for a subclass that never lets flow do its work.
  var hasGeometry: Bool { cachedGeometry != nil }

  package override var inheritedSettings: [LayoutSetting] { flowSettings }

  package override func inheritedDerivation(ofItemAt path: ItemPath) -> Derivation? {
    hasGeometry ? flowDerivation(ofItemAt: IndexPath(path)) : nil
  }

  /// A subclass may have a content size of its own.
  package override func inheritedDerivationOfContentSize() -> Derivation? {
    hasGeometry && Self.self == UICollectionViewFlowLayout.self ? flowDerivationOfContentSize() : nil
  }

  var isSelfSizing: Bool { estimatedItemSize != .zero }

  /// The size of an item that neither the delegate nor its cell has sized.
  var defaultItemSize: CGSize {
    let estimate: CGSize = estimatedItemSize
    return estimate.width > 0 && estimate.height > 0 && estimate != Self.automaticSize ? estimate : itemSize
  }

  /// Made on demand, so that a subclass may set properties after `super.prepare()`, or never call it.
  var geometry: FlowGeometry? {
    if let cachedGeometry { return cachedGeometry }
    guard let view = owner else { return nil }
    let answers: [FlowDelegateAnswers] = answers ?? FlowDelegateAnswers.ask(for: self, in: view)
    let geometry: FlowGeometry = FlowGeometry(self, in: view, answers: answers, measured: isSelfSizing ? measured : [:])
    (self.answers, cachedGeometry) = (answers, geometry)
    geometry.warnings.forEach(view.report)
    return geometry
  }

  private func changed(_ isDifferent: Bool) {
    if isDifferent { invalidateLayout() }
  }

  // MARK: Geometry

  open override func prepare() { _ = geometry }

  open override var collectionViewContentSize: CGSize { geometry?.contentSize ?? .zero }

  open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    guard let geometry else { return nil }
    let limit: Int = attributeLimit
    var found: [UICollectionViewLayoutAttributes] = []
    func addBoundary(_ kind: String, _ section: Int) {
      if let view = boundaryAttributes(kind, section, geometry), view.frame.overlaps(rect) { found.append(view) }
    }
    for section in geometry.sections(near: rect) where found.count < limit {
      addBoundary(UICollectionView.elementKindSectionHeader, section)
      geometry.visitItems(inSection: section, overlapping: rect) { item, frame in
        found.append(cellAttributes(ItemPath(section, item), frame, geometry))
        return found.count < limit
      }
      addBoundary(UICollectionView.elementKindSectionFooter, section)
    }
    return found
  }

  open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    let path: ItemPath = ItemPath(indexPath)
    guard let geometry, let placement = geometry.placement(of: path) else { return nil }
    return cellAttributes(path, geometry.frame(placement.frame, in: geometry.sections[path.section]), geometry)
  }

  open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    geometry.flatMap { boundaryAttributes(elementKind, indexPath.section, $0) }
  }

  private func cellAttributes(_ path: ItemPath, _ frame: CGRect, _ geometry: FlowGeometry)
    -> UICollectionViewLayoutAttributes
  {
    let attributes: UICollectionViewLayoutAttributes = vend(ElementKey(cell: path), frame, zIndex: 0)
    if isSelfSizing {
      let available: CGFloat = CGFloat(geometry.sections[path.section].lines.availableWidth)
      attributes.fittingWidth = geometry.axis.isHorizontal ? owner?.bounds.width : available
    }
    return attributes
  }

  private func boundaryAttributes(_ kind: String, _ section: Int, _ geometry: FlowGeometry)
    -> UICollectionViewLayoutAttributes?
  {
    let isHeader: Bool = kind == UICollectionView.elementKindSectionHeader
    guard isHeader || kind == UICollectionView.elementKindSectionFooter, let view = owner else { return nil }
    let pins: Bool = isHeader ? sectionHeadersPinToVisibleBounds : sectionFootersPinToVisibleBounds
    let visible: CGRect? = pins ? view.bounds.inset(by: view.adjustedContentInset) : nil
    guard let frame = geometry.boundaryFrame(isHeader: isHeader, section: section, pinnedTo: visible) else {
      return nil
    }
    return vend(ElementKey(kind, section: section), frame, zIndex: 10, isShared: !pins)
  }

  private func vend(_ key: ElementKey, _ frame: CGRect, zIndex: Int, isShared: Bool = true)
    -> UICollectionViewLayoutAttributes
  {
    func make() -> UICollectionViewLayoutAttributes {
      let attributes: UICollectionViewLayoutAttributes = makeAttributes(key, frame)
      attributes.zIndex = zIndex
      return attributes
    }
    // Only a subclass can see the difference.
    return isShared && Self.self != UICollectionViewFlowLayout.self ? shared.attributes(for: key, make: make) : make()
  }

  // MARK: Invalidation

  open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    let flags: UICollectionViewFlowLayoutInvalidationContext? =
      context as? UICollectionViewFlowLayoutInvalidationContext
    if context.invalidateEverything { measured = [:] }
    if context.invalidateDataSourceCounts || flags?.invalidateFlowLayoutDelegateMetrics ?? true { answers = nil }
    if answers == nil || flags?.invalidateFlowLayoutAttributes ?? true {
      cachedGeometry = nil
      shared = SharedAttributes()
    }
    super.invalidateLayout(with: context)
  }

  open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
    isCrossAxisResized(by: newBounds) || !pinnedElements(movingTo: newBounds).isEmpty
  }

  open override func invalidationContext(forBoundsChange newBounds: CGRect) -> UICollectionViewLayoutInvalidationContext
  {
    let isResized: Bool = isCrossAxisResized(by: newBounds)
    let context: UICollectionViewLayoutInvalidationContext = makeContext(breakingLines: isResized)
    for key in isResized ? [] : pinnedElements(movingTo: newBounds) {
      context.invalidateSupplementaryElements(ofKind: key.kind ?? "", at: [IndexPath(key.path)])
    }
    return context
  }

  open override func shouldInvalidateLayout(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> Bool {
    isSelfSizing && originalAttributes.key.isCell && preferredAttributes.size != originalAttributes.size
  }

  open override func invalidationContext(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutInvalidationContext {
    if originalAttributes.key.isCell { measured[originalAttributes.key] = PlainSize(preferredAttributes.size) }
    return makeContext(breakingLines: true)
  }

  open override func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {
    guard !measured.isEmpty else { return }
    measured = UpdateMapping(updateItems).carrying(measured)
    invalidateLayout(with: makeContext(breakingLines: true))
  }

  /// A context that keeps the delegate's answers.
  private func makeContext(breakingLines: Bool) -> UICollectionViewLayoutInvalidationContext {
    let context: UICollectionViewLayoutInvalidationContext = makeContext()
    if let flags = context as? UICollectionViewFlowLayoutInvalidationContext {
      flags.invalidateFlowLayoutAttributes = breakingLines
      flags.invalidateFlowLayoutDelegateMetrics = false
    }
    return context
  }

  private func isCrossAxisResized(by newBounds: CGRect) -> Bool {
    guard let old = owner?.bounds.size else { return false }
    let axis: Orientation = Orientation(scrollDirection)
    // Mirrored frames depend on the view's width whichever way it scrolls.
    return axis(newBounds.size).width != axis(old).width
      || (cachedGeometry?.mirrorWidth != nil && newBounds.width != old.width)
  }

  /// The pinned views of the sections that are on screen before or after the change.
  private func pinnedElements(movingTo newBounds: CGRect) -> [ElementKey] {
    guard sectionHeadersPinToVisibleBounds || sectionFootersPinToVisibleBounds, let geometry = cachedGeometry,
      let view = owner
    else { return [] }
    let sections: Set<Int> = Set(geometry.sections(near: view.bounds)).union(geometry.sections(near: newBounds))
    return sections.sorted().flatMap { index -> [ElementKey] in
      let section: FlowSection = geometry.sections[index]
      return [
        sectionHeadersPinToVisibleBounds && section.headerHeight > 0 ? UICollectionView.elementKindSectionHeader : nil,
        sectionFootersPinToVisibleBounds && section.footerHeight > 0 ? UICollectionView.elementKindSectionFooter : nil,
      ].compactMap { $0.map { ElementKey($0, section: index) } }
    }
  }
}
