// The view calls only what its delegate implements, so these are here for learners to see in a
// trace.
extension SimulatedApp: UICollectionViewDelegate {
  public func collectionView(
    _: UICollectionView, willDisplay _: UICollectionViewCell, forItemAt _: IndexPath
  ) {
  }

  public func collectionView(
    _: UICollectionView, didEndDisplaying _: UICollectionViewCell, forItemAt _: IndexPath
  ) {}

  public func collectionView(_: UICollectionView, shouldHighlightItemAt _: IndexPath) -> Bool {
    true
  }
  public func collectionView(_: UICollectionView, shouldSelectItemAt _: IndexPath) -> Bool { true }
  public func collectionView(_: UICollectionView, shouldDeselectItemAt _: IndexPath) -> Bool {
    true
  }
  public func collectionView(_: UICollectionView, didHighlightItemAt _: IndexPath) {}
  public func collectionView(_: UICollectionView, didUnhighlightItemAt _: IndexPath) {}
  public func collectionView(_: UICollectionView, didSelectItemAt _: IndexPath) {}
  public func collectionView(_: UICollectionView, didDeselectItemAt _: IndexPath) {}

  public func scrollViewDidScroll(_ scrollView: UIScrollView) {
    answeringLayout(.didScroll, [.point(scrollView.contentOffset)]) {}
  }

  public func collectionView(
    _ view: UICollectionView, targetContentOffsetForProposedContentOffset offset: CGPoint
  ) -> CGPoint {
    answeringLayout(.delegateTargetOffset, [.point(offset)], result: TraceValue.point) { offset }
  }
}
