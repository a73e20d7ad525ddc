import CollectionKit

/// Shorthand for the suites that test compositional layout.
///
/// A comment that names a "snapshot" credits the images, 375 points wide at scale 3, in
/// `CompositionalLayoutDSLTests/LayoutTests` of github.com/faberNovel/CompositionalLayoutDSL.
@MainActor
protocol CompositionalSuite {}

extension CompositionalSuite {
  typealias Dimension = NSCollectionLayoutDimension

  func size(_ width: Dimension, _ height: Dimension) -> NSCollectionLayoutSize {
    NSCollectionLayoutSize(widthDimension: width, heightDimension: height)
  }

  func insets(_ top: CGFloat, _ leading: CGFloat, _ bottom: CGFloat, _ trailing: CGFloat)
    -> NSDirectionalEdgeInsets
  {
    NSDirectionalEdgeInsets(top: top, leading: leading, bottom: bottom, trailing: trailing)
  }

  func item(_ width: Dimension = .fractionalWidth(1), _ height: Dimension = .fractionalHeight(1))
    -> NSCollectionLayoutItem
  {
    NSCollectionLayoutItem(layoutSize: size(width, height))
  }

  /// A horizontal group as wide as its container.
  func row(_ subitems: NSCollectionLayoutItem..., height: Dimension = .absolute(40))
    -> NSCollectionLayoutGroup
  {
    .horizontal(layoutSize: size(.fractionalWidth(1), height), subitems: subitems)
  }

  /// A horizontal group as wide as its container, shared equally.
  func row(
    of subitem: NSCollectionLayoutItem, count: Int, height: CGFloat = 40, spacing: CGFloat = 0
  )
    -> NSCollectionLayoutGroup
  {
    let layoutSize = size(.fractionalWidth(1), .absolute(height))
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: layoutSize, subitem: subitem, count: count)
    group.interItemSpacing = .fixed(spacing)
    return group
  }

  func boundary(_ kind: String, _ alignment: NSRectAlignment, height: CGFloat = 24)
    -> NSCollectionLayoutBoundarySupplementaryItem
  {
    let layoutSize = size(.fractionalWidth(1), .absolute(height))
    return NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: layoutSize, elementKind: kind, alignment: alignment)
  }

  func header() -> NSCollectionLayoutBoundarySupplementaryItem {
    boundary(UICollectionView.elementKindSectionHeader, .top)
  }

  func footer() -> NSCollectionLayoutBoundarySupplementaryItem {
    boundary(UICollectionView.elementKindSectionFooter, .bottom)
  }

  /// Shows the section in a view of 300 by 600.
  func show(
    _ section: NSCollectionLayoutSection, counts: [Int], wantedSizes: [IndexPath: CGSize] = [:]
  ) -> LayoutRig {
    let layout = UICollectionViewCompositionalLayout(section: section)
    return LayoutRig(layout, counts: counts, width: 300, wantedSizes: wantedSizes)
  }

  func show(_ group: NSCollectionLayoutGroup, count: Int, wantedSizes: [IndexPath: CGSize] = [:])
    -> LayoutRig
  {
    show(NSCollectionLayoutSection(group: group), counts: [count], wantedSizes: wantedSizes)
  }

  /// Shows the section on the screen that the snapshots were taken on.
  func showAsInSnapshot(
    _ section: NSCollectionLayoutSection, counts: [Int], sectionSpacing: CGFloat = 0
  ) -> LayoutRig {
    let configuration = UICollectionViewCompositionalLayoutConfiguration()
    configuration.interSectionSpacing = sectionSpacing
    let layout = UICollectionViewCompositionalLayout(section: section, configuration: configuration)
    return LayoutRig(layout, counts: counts, width: 375, height: 812, scale: 3) {
      $0.safeAreaInsets = UIEdgeInsets(top: 54, left: 0, bottom: 34, right: 0)
    }
  }

  func layout(of rig: LayoutRig) -> UICollectionViewCompositionalLayout? {
    rig.view.collectionViewLayout as? UICollectionViewCompositionalLayout
  }
}
