extension UICollectionViewDelegateFlowLayout {
  /// Lets `delegate.collectionView?(view, layout: self, sizeForItemAt: path)` compile as it does
  /// against UIKit: the `?` unwraps this property, and the call goes to its `callAsFunction`.
  public var collectionView: OptionalFlowDelegateCalls? {
    OptionalFlowDelegateCalls(delegate: self)
  }
}

/// A layout's way to a flow delegate. It records each call, and gives nil where the delegate does
/// not implement the method.
@preconcurrency @MainActor
public struct OptionalFlowDelegateCalls {
  let delegate: any UICollectionViewDelegateFlowLayout

  /// Asks for an item's size.
  public func callAsFunction(
    _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath
  ) -> CGSize? {
    view.log.recordOptional(.sizeForItem, of: delegate, [.indexPath(path)], result: TraceValue.size)
    {
      delegate.collectionView(view, layout: layout, sizeForItemAt: path)
    }
  }

  /// Asks for a section's insets.
  public func callAsFunction(
    _ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int
  ) -> UIEdgeInsets? {
    view.log.recordOptional(
      .insetForSection, of: delegate, [.count(section)], result: TraceValue.insets
    ) {
      delegate.collectionView(view, layout: layout, insetForSectionAt: section)
    }
  }

  /// Asks for the space between a section's lines.
  public func callAsFunction(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    minimumLineSpacingForSectionAt section: Int
  ) -> CGFloat? {
    view.log.recordOptional(
      .lineSpacing, of: delegate, [.count(section)], result: TraceValue.number
    ) {
      delegate.collectionView(view, layout: layout, minimumLineSpacingForSectionAt: section)
    }
  }

  /// Asks for the least space between the items of a line.
  public func callAsFunction(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    minimumInteritemSpacingForSectionAt section: Int
  ) -> CGFloat? {
    view.log.recordOptional(
      .interitemSpacing, of: delegate, [.count(section)], result: TraceValue.number
    ) {
      delegate.collectionView(view, layout: layout, minimumInteritemSpacingForSectionAt: section)
    }
  }

  /// Asks for the size of a section's header.
  public func callAsFunction(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    referenceSizeForHeaderInSection section: Int
  ) -> CGSize? {
    view.log.recordOptional(.headerSize, of: delegate, [.count(section)], result: TraceValue.size) {
      delegate.collectionView(view, layout: layout, referenceSizeForHeaderInSection: section)
    }
  }

  /// Asks for the size of a section's footer.
  public func callAsFunction(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    referenceSizeForFooterInSection section: Int
  ) -> CGSize? {
    view.log.recordOptional(.footerSize, of: delegate, [.count(section)], result: TraceValue.size) {
      delegate.collectionView(view, layout: layout, referenceSizeForFooterInSection: section)
    }
  }
}
