// The view calls only what its delegate implements, so these are here for learners to see in a
// trace.
extension SimulatedApp: UICollectionViewDelegate {
  public func collectionView(
    _ view: UICollectionView, willDisplay _: UICollectionViewCell, forItemAt path: IndexPath
  ) {
  }

  public func collectionView(
    _ view: UICollectionView, didEndDisplaying _: UICollectionViewCell, forItemAt path: IndexPath
  ) {}

  public func collectionView(
    _ view: UICollectionView, shouldHighlightItemAt path: IndexPath
  ) -> Bool { true }
  public func collectionView(_ view: UICollectionView, shouldSelectItemAt path: IndexPath) -> Bool {
    true
  }
  public func collectionView(_ view: UICollectionView, shouldDeselectItemAt path: IndexPath) -> Bool { true }
  public func collectionView(_ view: UICollectionView, didHighlightItemAt path: IndexPath) {}
  public func collectionView(_ view: UICollectionView, didUnhighlightItemAt path: IndexPath) {}
  public func collectionView(_ view: UICollectionView, didSelectItemAt path: IndexPath) {}
  public func collectionView(_ view: UICollectionView, didDeselectItemAt path: IndexPath) {}

  public func scrollViewDidScroll(_ scrollView: UIScrollView) {
    answeringLayout(.didScroll, [.point(scrollView.contentOffset)]) {}
  }

  public func collectionView(
    _ view: UICollectionView, targetContentOffsetForProposedContentOffset offset: CGPoint
  ) -> CGPoint {
    answeringLayout(.delegateTargetOffset, [.point(offset)], result: TraceValue.point) { offset }
  }
}
