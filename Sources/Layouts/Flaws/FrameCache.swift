import CollectionKit

/// What one `prepare()` worked out, as a flaw needs to see it.
protocol FrameCache {
  var items: SectionTable { get }
  func frame(ofItem number: Int) -> CGRect
  /// The items that cross the rect, in any order.
  func itemNumbers(in rect: CGRect) -> [Int]
}

extension FrameCache {
  var isEmpty: Bool { items.total == 0 }

  /// Where the last item ends, or 0 if there is none.
  var bottomOfLastItem: CGFloat {
    isEmpty ? 0 : frame(ofItem: items.total - 1).maxY
  }

  @MainActor
  func attributes(in rect: CGRect) -> [UICollectionViewLayoutAttributes] {
    itemNumbers(in: rect).sorted().map { number in
      let attributes = UICollectionViewLayoutAttributes(forCellWith: items.indexPath(of: number))
      attributes.frame = frame(ofItem: number)
      return attributes
    }
  }
}

extension WaterfallColumns: FrameCache {}

extension MosaicTiles: FrameCache {
  func frame(ofItem number: Int) -> CGRect {
    frame(at: items.indexPath(of: number))
  }

  func itemNumbers(in rect: CGRect) -> [Int] {
    (0..<items.total).filter { frame(ofItem: $0).intersects(rect) }
  }
}
