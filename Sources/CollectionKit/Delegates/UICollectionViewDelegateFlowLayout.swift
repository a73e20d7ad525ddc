@preconcurrency @MainActor
public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {
  func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath
  ) -> CGSize

  func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int
  ) -> UIEdgeInsets

  func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    minimumLineSpacingForSectionAt section: Int
  ) -> CGFloat

  func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    minimumInteritemSpacingForSectionAt section: Int
  ) -> CGFloat

  func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    referenceSizeForHeaderInSection section: Int
  ) -> CGSize

  func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    referenceSizeForFooterInSection section: Int
  ) -> CGSize
}

// Every method is optional in UIKit. A caller that does not check gets the flow layout's own value.
extension UICollectionViewDelegateFlowLayout {
  public func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt _: IndexPath
  ) -> CGSize {
    OptionalMethod.markUnimplemented(.sizeForItem, by: self)
    return layout.asFlow?.itemSize ?? .zero
  }

  public func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt _: Int
  ) -> UIEdgeInsets {
    OptionalMethod.markUnimplemented(.insetForSection, by: self)
    return layout.asFlow?.sectionInset ?? .zero
  }

  public func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt _: Int
  ) -> CGFloat {
    OptionalMethod.markUnimplemented(.lineSpacing, by: self)
    return layout.asFlow?.minimumLineSpacing ?? 0
  }

  public func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt _: Int
  ) -> CGFloat {
    OptionalMethod.markUnimplemented(.interitemSpacing, by: self)
    return layout.asFlow?.minimumInteritemSpacing ?? 0
  }

  public func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection _: Int
  ) -> CGSize {
    OptionalMethod.markUnimplemented(.headerSize, by: self)
    return layout.asFlow?.headerReferenceSize ?? .zero
  }

  public func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection _: Int
  ) -> CGSize {
    OptionalMethod.markUnimplemented(.footerSize, by: self)
    return layout.asFlow?.footerReferenceSize ?? .zero
  }
}

extension UICollectionViewLayout {
  /// For a flow delegate, whose methods take the base class.
  var asFlow: UICollectionViewFlowLayout? {
    self as? UICollectionViewFlowLayout
  }
}
