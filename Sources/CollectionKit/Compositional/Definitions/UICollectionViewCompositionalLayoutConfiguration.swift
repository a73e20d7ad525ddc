@preconcurrency @MainActor
public final class UICollectionViewCompositionalLayoutConfiguration: NSObject {
  public var scrollDirection: UICollectionView.ScrollDirection = .vertical
  public var interSectionSpacing: CGFloat = 0
  public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  public var contentInsetsReference: UIContentInsetsReference = .safeArea

  public override init() { super.init() }
}
