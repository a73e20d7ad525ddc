import BatchUpdates

public typealias UICollectionViewCompositionalLayoutSectionProvider = (Int, any NSCollectionLayoutEnvironment) ->
  NSCollectionLayoutSection?

/// An orthogonal section has no scroll view of its own here: its offset is taken off its frames.
open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
  private let provider: UICollectionViewCompositionalLayoutSectionProvider
  private(set) var geometry: CompositionalGeometry?
  private var needsSolving: Bool = true
  private var measured: Measurements = Measurements()
  private var remeasuredSections: Set<Int> = []
  /// How far each orthogonal section is from its first resting place.
  private var distances: [Int: CGFloat] = [:]
  /// What the visible items handlers made of their items, in the section's own scrolled coordinates.
  private var handled: [ElementKey: VisibleItem] = [:]

  open var configuration: UICollectionViewCompositionalLayoutConfiguration { didSet { invalidateLayout() } }

  public init(
    sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
    configuration: UICollectionViewCompositionalLayoutConfiguration
  ) {
    (provider, self.configuration) = (sectionProvider, configuration)
    super.init()
  }

  public init(sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider) {
    (provider, configuration) = (sectionProvider, UICollectionViewCompositionalLayoutConfiguration())
    super.init()
  }

  public init(section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration) {
    (provider, self.configuration) = ({ _, _ in section }, configuration)
    super.init()
  }

  public init(section: NSCollectionLayoutSection) {
    (provider, configuration) = ({ _, _ in section }, UICollectionViewCompositionalLayoutConfiguration())
    super.init()
  }

  public required init?(coder: NSCoder) { return nil }

  package override var declaredDirection: UICollectionView.ScrollDirection? { configuration.scrollDirection }
  package override var definesEachSection: Bool { true }
  package override var inheritedSettings: [LayoutSetting] { compositionalSettings }

  package override func inheritedDerivation(ofItemAt path: ItemPath) -> Derivation? {
    compositionalDerivation(of: path)
  }

  package override func inheritedDerivationOfContentSize() -> Derivation? {
    compositionalDerivationOfContentSize()
  }

  open override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }

  private var visibleRect: CGRect { owner.map { $0.bounds.inset(by: $0.adjustedContentInset) } ?? .zero }

  // MARK: Geometry

  open override func prepare() {
    guard let view = owner else { return }
    if needsSolving {
      geometry = CompositionalGeometry(in: view, configuration: configuration, measured: measured, provider: provider)
      geometry?.issues.forEach(view.report)
    } else if !remeasuredSections.isEmpty {
      geometry?.remeasure(remeasuredSections, with: measured)
    }
    (needsSolving, remeasuredSections, handled) = (false, [], [:])
    callHandlers(in: view)
  }

  open override var collectionViewContentSize: CGSize { geometry?.contentSize ?? .zero }

  open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    guard let geometry else { return nil }
    let (visible, limit): (CGRect, Int) = (visibleRect, attributeLimit)
    var found: [UICollectionViewLayoutAttributes] = []
    func collect(_ slots: [Slot]) {
      for slot in slots where handled[slot.key] != nil || slot.frame.overlaps(rect) {
        let attributes: UICollectionViewLayoutAttributes = makeAttributes(slot)
        if attributes.frame.overlaps(rect) { found.append(attributes) }
      }
    }
    collect(geometry.ownSlots(pinnedTo: visible))
    for section in geometry.sections[geometry.sections(near: rect)] {
      let offset: CGFloat = offset(of: section)
      collect(section.surroundingSlots(pinnedTo: visible))
      for group in section.groups(near: rect, scrolledBy: offset) {
        guard found.count < limit else { return found }
        collect(section.slots(ofGroup: group, scrolledBy: offset))
      }
    }
    return found
  }

  open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    slot(for: ElementKey(cell: ItemPath(indexPath))).map(makeAttributes)
  }

  open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    slot(for: ElementKey(.supplementaryView, kind: elementKind, at: ItemPath(indexPath))).map(makeAttributes)
  }

  open override func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    slot(for: ElementKey(.decorationView, kind: elementKind, at: ItemPath(indexPath))).map(makeAttributes)
  }

  func slot(for key: ElementKey) -> Slot? {
    guard let geometry, geometry.sections.indices.contains(key.path.section) || key.path.isSection else { return nil }
    if key.path.isSection { return geometry.ownSlots(pinnedTo: visibleRect).first { $0.key == key } }
    let section: SolvedSection = geometry.sections[key.path.section]
    if !key.isCell, let slot = section.surroundingSlots(pinnedTo: visibleRect).first(where: { $0.key == key }) {
      return slot
    }
    guard (0..<section.itemCount).contains(key.path.item) else { return nil }
    // An anchored view is numbered by its item or, if it hangs on a group, by that group.
    for group in [section.groups.group(of: key.path.item), key.path.item] where group < section.groups.count {
      let slots: [Slot] = section.slots(ofGroup: group, scrolledBy: offset(of: section))
      if let slot = slots.first(where: { $0.key == key }) { return slot }
    }
    return nil
  }

  private func makeAttributes(_ slot: Slot) -> UICollectionViewLayoutAttributes {
    let attributes: UICollectionViewLayoutAttributes = makeAttributes(slot.key, slot.frame)
    attributes.zIndex = slot.zIndex
    if let source = slot.source, source.item.layoutSize.widthDimension.isEstimated, slot.sharedAmong == nil {
      attributes.fittingWidth = max(source.container.width, visibleRect.width)
    }
    if let item = handled[slot.key], let section = geometry?.sections[slot.key.path.section] {
      let shift: CGPoint = section.axis(CGPoint(x: offset(of: section), y: 0))
      attributes.frame = item.untransformedFrame.offsetBy(dx: -shift.x, dy: -shift.y)
      (attributes.alpha, attributes.zIndex, attributes.isHidden) = (item.alpha, item.zIndex, item.isHidden)
      attributes.transform3D = item.transform3D
    }
    return attributes
  }

  // MARK: Invalidation

  open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    if context.invalidateEverything { measured = Measurements() }
    if !context.keepsDefinitions { needsSolving = true }
    super.invalidateLayout(with: context)
  }

  open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
    newBounds.size != owner?.bounds.size || geometry?.followsOffset == true
  }

  open override func invalidationContext(forBoundsChange newBounds: CGRect) -> UICollectionViewLayoutInvalidationContext
  {
    guard newBounds.size != owner?.bounds.size else { return makeLightContext() }
    return makeContext()
  }

  open override func shouldInvalidateLayout(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> Bool {
    let key: ElementKey = originalAttributes.key
    guard let size = slot(for: key)?.source?.item.layoutSize,
      measured.sections[key.path.section]?[key] != preferredAttributes.size
    else { return false }
    return (size.widthDimension.isEstimated && preferredAttributes.size.width != originalAttributes.size.width)
      || (size.heightDimension.isEstimated && preferredAttributes.size.height != originalAttributes.size.height)
  }

  open override func invalidationContext(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutInvalidationContext {
    measured.record(preferredAttributes.size, for: originalAttributes.key)
    remeasuredSections.insert(originalAttributes.key.path.section)
    return makeLightContext()
  }

  open override func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {
    let mapping: UpdateMapping = UpdateMapping(updateItems)
    let moved: [(Int, CGFloat)] = distances.sorted { $0.key < $1.key }.compactMap { section, distance in
      mapping.section(after: section).map { ($0, distance) }
    }
    let oldDistances: [Int: CGFloat] = distances
    distances = Dictionary(moved) { first, _ in first }
    measured.follow(mapping)
    if !measured.sections.isEmpty || distances != oldDistances { invalidateLayout() }
  }

  private func makeLightContext() -> UICollectionViewLayoutInvalidationContext {
    let context: UICollectionViewLayoutInvalidationContext = makeContext()
    context.keepsDefinitions = true
    return context
  }

  // MARK: Orthogonal scrolling

  func offset(of section: SolvedSection) -> CGFloat {
    section.isOrthogonal
      ? section.restingOffset(near: section.offsetRange.lowerBound + (distances[section.index] ?? 0)) : 0
  }

  /// How far an orthogonal section is from its start, or nil for any other section.
  package override func distanceScrolled(inSection index: Int) -> CGFloat? {
    orthogonalSection(index).map { offset(of: $0) - $0.offsetRange.lowerBound }
  }

  /// Scrolls to the resting place nearest that distance from the section's start.
  package override func scrollSection(_ index: Int, to distance: CGFloat) {
    guard let section = orthogonalSection(index), let old = distanceScrolled(inSection: index) else { return }
    let start: CGFloat = section.offsetRange.lowerBound
    distances[index] = section.restingOffset(near: start + distance) - start
    if distances[index] != old { owner?.parts.invalidator.send(makeLightContext(), cause: .sectionScrolled(index)) }
  }

  override func revealInSection(_ path: ItemPath, at position: UICollectionView.ScrollPosition) {
    guard let section = orthogonalSection(path.section), section.groups.count > 0 else { return }
    let frame: CGRect? = slot(for: ElementKey(cell: path)).map { section.axis($0.frame) }
    if let frame, frame.minX >= 0, frame.maxX <= section.breadth, position.isDisjoint(with: [.left, .right]) { return }
    scrollSection(path.section, to: section.groups.lengths.start(of: section.groups.group(of: path.item)))
  }

  private func orthogonalSection(_ index: Int) -> SolvedSection? {
    guard let sections = geometry?.sections, sections.indices.contains(index), sections[index].isOrthogonal else {
      return nil
    }
    return sections[index]
  }

  private func callHandlers(in view: UICollectionView) {
    guard let geometry, geometry.followsOffset else { return }
    for section in geometry.sections[geometry.sections(near: view.bounds)] {
      guard let handler = section.definition.visibleItemsInvalidationHandler else { continue }
      let offset: CGFloat = offset(of: section)
      let shift: CGPoint = section.axis(CGPoint(x: offset, y: 0))
      let items: [VisibleItem] = section.groups(near: view.bounds, scrolledBy: offset)
        .flatMap { section.slots(ofGroup: $0, scrolledBy: offset) }
        .filter { $0.frame.overlaps(view.bounds) }
        .map { slot in
          let item: VisibleItem = VisibleItem()
          (item.key, item.frame, item.zIndex) = (slot.key, slot.moved(by: shift).frame, slot.zIndex)
          return item
        }
      guard !items.isEmpty else { continue }
      let point: CGPoint = section.axis(CGPoint(x: offset, y: section.axis(view.contentOffset).y))
      view.log.record(.visibleItemsHandler, [.text(items.count.counting("item")), .point(point)]) {
        handler(items, point, section.environment)
      }
      for item in items { handled[item.key] = item }
    }
  }
}
