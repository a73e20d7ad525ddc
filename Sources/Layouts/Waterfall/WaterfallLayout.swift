import CollectionKit

/// A layout knows nothing of the data, so it asks. Adopt this in the collection view's delegate.
@MainActor
protocol WaterfallLayoutDelegate: UICollectionViewDelegate {
  /// The photo's shape, such as 4 by 3. Its size in pixels will do.
  func collectionView(_ view: UICollectionView, aspectRatioForItemAt indexPath: IndexPath) -> CGSize

  /// How high the text under the photo is, when it is wrapped to that width.
  func collectionView(
    _ view: UICollectionView, captionHeightForItemAt indexPath: IndexPath, width: CGFloat
  ) -> CGFloat
}

/// Columns of equal width, in which each photo keeps its shape.
///
/// Each item gets a slot in a column. Its frame is that slot less the padding.
class WaterfallLayout: UICollectionViewLayout {
  /// Which column gets the next item.
  enum Placement: CaseIterable {
    /// The columns take turns.
    case roundRobin
    /// The one that ends highest, which keeps the columns nearly level.
    case shortestColumn
  }

  /// What the photo's shape is fitted to. Tutorials differ.
  enum Fit: CaseIterable {
    /// The frame has the photo's shape.
    case photo
    /// The frame is as high as the photo would be at the column's whole width.
    case column
    /// The slot has the photo's shape, padding included.
    case slot
  }

  /// The parts that a slot's height is made of.
  struct SlotHeight {
    var padding: CGFloat
    var fittedWidth: CGFloat
    /// The photo's height over its width. A photo of unknown shape is square.
    var ratio: CGFloat = 1
    var caption: CGFloat = 0

    var total: CGFloat { padding + ratio * fittedWidth + caption }
  }

  static let captionMargin: CGFloat = 4
  static let titleHeight: CGFloat = 17

  var numberOfColumns: Int = 2 { didSet { invalidateLayout() } }
  var cellPadding: CGFloat = 6 { didSet { invalidateLayout() } }
  var placement: Placement = .roundRobin { didSet { invalidateLayout() } }
  var fit: Fit = .photo { didSet { invalidateLayout() } }
  /// Leaves room under each photo for a one-line title and some text.
  var captions: Bool = false { didSet { invalidateLayout() } }

  private(set) var columns: WaterfallColumns = WaterfallColumns()

  // MARK: Placing the items

  override func prepare() {
    super.prepare()
    guard let collectionView else { return }
    let delegate = collectionView.delegate as? any WaterfallLayoutDelegate
    let items = SectionTable(itemsOf: collectionView)
    let room = collectionView.bounds.inset(by: collectionView.adjustedContentInset).size

    columns = WaterfallColumns(
      items: items, count: max(1, numberOfColumns), width: max(0, room.width), padding: cellPadding)

    for section in items.sections {
      columns.level()
      for item in 0..<items.numbers(inSection: section).count {
        let height = slotHeight(at: IndexPath(item: item, section: section), asking: delegate)
        columns.addSlot(height: height.total, toColumn: column(forItem: item))
      }
    }
  }

  private func column(forItem item: Int) -> Int {
    switch placement {
    case .roundRobin: item % columns.count
    case .shortestColumn: columns.shortestColumn
    }
  }

  func slotHeight(
    at indexPath: IndexPath, asking delegate: (any WaterfallLayoutDelegate)?
  ) -> SlotHeight {
    let photoWidth = max(0, columns.columnWidth - 2 * cellPadding)
    var height = SlotHeight(
      padding: fit == .slot ? 0 : 2 * cellPadding,
      fittedWidth: fit == .photo ? photoWidth : columns.columnWidth)
    guard let collectionView, let delegate else { return height }

    let shape = delegate.collectionView(collectionView, aspectRatioForItemAt: indexPath)
    if shape.width > 0 {
      height.ratio = max(0, shape.height / shape.width)
    }

    if captions {
      let textHeight = delegate.collectionView(
        collectionView, captionHeightForItemAt: indexPath, width: photoWidth)
      height.caption = Self.captionMargin + Self.titleHeight + textHeight + Self.captionMargin
    }
    return height
  }

  // MARK: Answering the collection view

  /// The content ends with the longest column, which need not hold the last item.
  override var collectionViewContentSize: CGSize {
    // With `Fit.slot` it ends at the lowest frame, without the padding below that.
    let trimmed = fit == .slot ? columns.padding : 0
    return CGSize(width: columns.width, height: max(0, columns.lowestBottom - trimmed))
  }

  override func layoutAttributesForElements(
    in rect: CGRect
  ) -> [UICollectionViewLayoutAttributes]? {
    itemNumbers(in: rect).sorted().map { attributes(ofItem: $0) }
  }

  override func layoutAttributesForItem(
    at indexPath: IndexPath
  ) -> UICollectionViewLayoutAttributes? {
    guard let number = columns.items.number(of: indexPath) else { return nil }
    return attributes(ofItem: number)
  }

  /// The frames depend on the width. A scroll changes the bounds too, but moves no frame.
  override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
    newBounds.width != collectionView?.bounds.width
  }

  func itemNumbers(in rect: CGRect) -> [Int] {
    columns.itemNumbers(in: rect)
  }

  /// Attributes are made when they are asked for, because an object for every item is costly.
  private func attributes(ofItem number: Int) -> UICollectionViewLayoutAttributes {
    let indexPath = columns.items.indexPath(of: number)
    let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
    attributes.frame = columns.frame(ofItem: number)
    return attributes
  }
}
