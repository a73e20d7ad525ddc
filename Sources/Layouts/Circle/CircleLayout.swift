import CollectionKit

/// All items on one ring, clockwise from the top, each turned to face outwards.
///
/// Inserted items fly out from the centre, and deleted ones fall into it.
class CircleLayout: UICollectionViewLayout {
  var itemSize: CGSize = CGSize(width: 60, height: 60) { didSet { invalidateLayout() } }

  private(set) var items: SectionTable = SectionTable()
  private var contentSize: CGSize = .zero

  /// What the update under way inserts and deletes.
  private var inserted: Set<IndexPath> = []
  private var deleted: Set<IndexPath> = []

  // MARK: The ring

  var centre: CGPoint { CGPoint(x: contentSize.width / 2, y: contentSize.height / 2) }

  /// How far a turned item can reach from its own centre: half its diagonal.
  private var reach: CGFloat { hypot(itemSize.width, itemSize.height) / 2 }

  /// As large as it can be with every item inside the content.
  var radius: CGFloat { max(0, min(contentSize.width, contentSize.height) / 2 - reach) }

  /// In radians, clockwise from the top.
  func angle(ofItem number: Int) -> CGFloat {
    2 * .pi * CGFloat(number) / CGFloat(items.total)
  }

  func position(ofItem number: Int) -> CGPoint {
    let angle = angle(ofItem: number)
    return CGPoint(x: centre.x + radius * sin(angle), y: centre.y - radius * cos(angle))
  }

  func attributes(ofItem number: Int) -> UICollectionViewLayoutAttributes {
    let attributes = UICollectionViewLayoutAttributes(forCellWith: items.indexPath(of: number))

    // A turned view is placed by its size and centre. Its frame is only the box around it.
    attributes.size = itemSize
    attributes.center = position(ofItem: number)
    attributes.transform = CGAffineTransform(rotationAngle: angle(ofItem: number))
    return attributes
  }

  /// The attributes that cross the rect, each made only when it is read.
  func attributes(in rect: CGRect) -> some Sequence<UICollectionViewLayoutAttributes> {
    arcs(near: rect).joined().lazy
      .map { self.attributes(ofItem: $0) }
      .filter { $0.frame.intersects(rect) }
  }

  /// The numbers of the items that are level with the rect, on each side of the ring.
  ///
  /// Items go down the right side and up the left, so each side is in order for a binary search.
  private func arcs(near rect: CGRect) -> [Range<Int>] {
    let top = rect.minY - reach
    let bottom = rect.maxY + reach

    let right = 0..<((items.total + 1) / 2)
    let rightStart = right.firstPassing { position(ofItem: $0).y >= top }
    let rightEnd = right.firstPassing { position(ofItem: $0).y > bottom }

    let left = right.upperBound..<items.total
    let leftStart = left.firstPassing { position(ofItem: $0).y <= bottom }
    let leftEnd = left.firstPassing { position(ofItem: $0).y < top }

    return [rightStart..<rightEnd, leftStart..<leftEnd]
  }

  // MARK: Answering the collection view

  override func prepare() {
    super.prepare()
    guard let collectionView else { return }
    items = SectionTable(itemsOf: collectionView)

    let room = collectionView.bounds.inset(by: collectionView.adjustedContentInset).size
    contentSize = CGSize(width: max(0, room.width), height: max(0, room.height))
  }

  override var collectionViewContentSize: CGSize { contentSize }

  override func layoutAttributesForElements(
    in rect: CGRect
  ) -> [UICollectionViewLayoutAttributes]? {
    Array(attributes(in: rect))
  }

  override func layoutAttributesForItem(
    at indexPath: IndexPath
  ) -> UICollectionViewLayoutAttributes? {
    guard let number = items.number(of: indexPath) else { return nil }
    return attributes(ofItem: number)
  }

  override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
    newBounds.size != collectionView?.bounds.size
  }

  // MARK: Inserts and deletes

  override func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {
    super.prepare(forCollectionViewUpdates: updateItems)
    let inserts = updateItems.filter { $0.updateAction == .insert }
    let deletes = updateItems.filter { $0.updateAction == .delete }
    inserted = Set(inserts.compactMap { $0.indexPathAfterUpdate })
    deleted = Set(deletes.compactMap { $0.indexPathBeforeUpdate })
  }

  // The view asks these two about items that only move, too, so each checks for itself.

  override func initialLayoutAttributesForAppearingItem(
    at indexPath: IndexPath
  ) -> UICollectionViewLayoutAttributes? {
    if isItem(at: indexPath, among: inserted) { return attributesAtCentre(for: indexPath) }
    return super.initialLayoutAttributesForAppearingItem(at: indexPath)
  }

  override func finalLayoutAttributesForDisappearingItem(
    at indexPath: IndexPath
  ) -> UICollectionViewLayoutAttributes? {
    if isItem(at: indexPath, among: deleted) { return attributesAtCentre(for: indexPath) }
    return super.finalLayoutAttributesForDisappearingItem(at: indexPath)
  }

  override func finalizeCollectionViewUpdates() {
    super.finalizeCollectionViewUpdates()
    inserted = []
    deleted = []
  }

  private func isItem(at indexPath: IndexPath, among changes: Set<IndexPath>) -> Bool {
    // An update to a whole section has NSNotFound as its item.
    let wholeSection = IndexPath(item: NSNotFound, section: indexPath.section)
    return changes.contains(indexPath) || changes.contains(wholeSection)
  }

  private func attributesAtCentre(for indexPath: IndexPath) -> UICollectionViewLayoutAttributes {
    let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
    attributes.size = itemSize
    attributes.center = centre
    attributes.alpha = 0
    return attributes
  }
}
