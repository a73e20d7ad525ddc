#if os(iOS)
  import UIKit
#endif

@objc public protocol RowsDelegate: UICollectionViewDelegate {
  func collectionView(
    _ collectionView: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath
  ) -> CGSize
  @objc optional func collectionView(
    _ collectionView: UICollectionView, layout: UICollectionViewLayout, heightForHeaderIn section: Int
  ) -> CGFloat
  @objc optional func heightForFooter(in section: Int) -> Float
  @objc optional func gap(in layout: Rows) -> Bool
  @objc optional func didPrepare()
}

@objc(XYRows) public class Rows: UICollectionViewLayout {
  private var frames: [IndexPath: CGRect] = [:]
  private var bottom: CGFloat = 0
  private var delegate: RowsDelegate? { collectionView?.delegate as? RowsDelegate }

  public override func prepare() {
    guard let view = collectionView, let delegate = delegate else { return }
    (frames, bottom) = ([:], 0)
    let gap: CGFloat =
      delegate.responds(to: #selector(RowsDelegate.gap(in:))) || delegate.gap?(in: self) != nil ? 99 : 5
    for section in 0..<view.numberOfSections {
      bottom += delegate.collectionView?(view, layout: self, heightForHeaderIn: section) ?? 0
      for path in (0..<view.numberOfItems(inSection: section)).map({ IndexPath(row: $0, section: section) }) {
        frames[path] = CGRect(
          x: 0, y: bottom, width: view.bounds.width,
          height: delegate.collectionView(view, layout: self, sizeForItemAt: path).height)
        bottom = frames[path]!.maxY + gap
      }
    }
    delegate.didPrepare?()
  }

  public override var collectionViewContentSize: CGSize { CGSize(width: collectionView!.frame.width, height: bottom) }
  public override func shouldInvalidateLayout(forBoundsChange new: CGRect) -> Bool {
    !new.size.equalTo(collectionView!.bounds.size)
  }

  public override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    frames.filter { $0.value.intersects(rect) }.keys.compactMap(layoutAttributesForItem(at:))
  }

  public override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
    attributes.frame = frames[indexPath] ?? .zero
    return attributes
  }
}
