// The view calls only what its delegate implements. These are here so that a trace shows them.
extension SimulatedApp: UICollectionViewDelegate {
  // MARK: Cells that come and go

  public func collectionView(
    _: UICollectionView, willDisplay _: UICollectionViewCell, forItemAt _: IndexPath
  ) {}

  public func collectionView(
    _: UICollectionView, didEndDisplaying _: UICollectionViewCell, forItemAt _: IndexPath
  ) {}

  // MARK: Touches

  public func collectionView(_: UICollectionView, shouldHighlightItemAt _: IndexPath) -> Bool {
    true
  }

  public func collectionView(_: UICollectionView, shouldSelectItemAt _: IndexPath) -> Bool {
    true
  }

  public func collectionView(_: UICollectionView, shouldDeselectItemAt _: IndexPath) -> Bool {
    true
  }

  public func collectionView(_: UICollectionView, didHighlightItemAt _: IndexPath) {}
  public func collectionView(_: UICollectionView, didUnhighlightItemAt _: IndexPath) {}
  public func collectionView(_: UICollectionView, didSelectItemAt _: IndexPath) {}
  public func collectionView(_: UICollectionView, didDeselectItemAt _: IndexPath) {}

  // MARK: Scrolling

  public func scrollViewDidScroll(_ scrollView: UIScrollView) {
    answeringLayout(.didScroll, [.point(scrollView.contentOffset)]) {}
  }

  public func collectionView(
    _ view: UICollectionView, targetContentOffsetForProposedContentOffset offset: CGPoint
  ) -> CGPoint {
    answeringLayout(.delegateTargetOffset, [.point(offset)], result: TraceValue.point) { offset }
  }
}
