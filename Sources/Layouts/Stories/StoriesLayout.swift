import CollectionKit

/// A horizontal strip of squares, each as high as the view less the vertical insets.
final class StoriesLayout: UICollectionViewFlowLayout {
  override init() {
    super.init()
    scrollDirection = .horizontal
  }

  required init?(coder: NSCoder) {
    super.init(coder: coder)
    scrollDirection = .horizontal
  }

  override func prepare() {
    guard let collectionView else { return }
    let room = collectionView.bounds.inset(by: collectionView.adjustedContentInset).size
    let height = max(0, room.height)

    // Flow rejects an item size of zero.
    let side = max(1, height - sectionInset.top - sectionInset.bottom)
    itemSize = CGSize(width: side, height: side)

    // Flow works from the item size, so it comes last.
    super.prepare()
  }
}
