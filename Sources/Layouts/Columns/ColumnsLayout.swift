import CollectionKit

/// As many equal columns as fit.
///
/// It only chooses the item size, and flow does the rest. Flow invalidates itself when the width
/// changes, so `prepare()` runs again just when a new size is needed.
final class ColumnsLayout: UICollectionViewFlowLayout {
  static let rowHeight: CGFloat = 70

  var minimumColumnWidth: CGFloat = 300 { didSet { invalidateLayout() } }

  /// The view's width less its layout margins.
  private(set) var availableWidth: CGFloat = 0

  var columnCount: CGFloat {
    max(1, (availableWidth / minimumColumnWidth).rounded(.down))
  }

  override func prepare() {
    guard let collectionView else { return }
    availableWidth = collectionView.bounds.inset(by: collectionView.layoutMargins).size.width

    let columnWidth = (availableWidth / columnCount).rounded(.down)
    itemSize = CGSize(width: max(1, columnWidth), height: Self.rowHeight)
    sectionInset = UIEdgeInsets(top: minimumInteritemSpacing, left: 0, bottom: 0, right: 0)
    sectionInsetReference = .fromSafeArea

    // Flow works from these properties, so it comes last.
    super.prepare()
  }
}
