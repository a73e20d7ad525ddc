import CollectionKit

/// An app store's front page. Sections take turns: a paging carousel, a grid, a list with badges.
///
/// It is a compositional layout, so it describes its sections and UIKit works out the frames.
/// The data source supplies a header for each section, and a view of `badgeKind` for each row.
@MainActor
enum StoreLayout {
  static let badgeKind: String = "badge"

  private enum SectionStyle: CaseIterable {
    case carousel, grid, list
  }

  private static let spacing: CGFloat = 10
  /// In a view wider than this, the grid has more columns.
  private static let narrowWidth: CGFloat = 600

  static func make() -> UICollectionViewLayout {
    let configuration = UICollectionViewCompositionalLayoutConfiguration()
    configuration.interSectionSpacing = 16

    // The provider is asked again when the view's size changes, so the grid follows a rotation.
    return UICollectionViewCompositionalLayout(
      sectionProvider: { index, environment in
        section(at: index, width: environment.container.effectiveContentSize.width)
      },
      configuration: configuration)
  }

  private static func section(at index: Int, width: CGFloat) -> NSCollectionLayoutSection {
    let styles = SectionStyle.allCases
    switch styles[index % styles.count] {
    case .carousel: return carousel()
    case .grid: return grid(columns: width > narrowWidth ? 5 : 3)
    case .list: return list()
    }
  }

  /// A card is narrower than the view, so the edge of the next one shows.
  private static func carousel() -> NSCollectionLayoutSection {
    let card = NSCollectionLayoutItem(layoutSize: fillingGroup)
    let pageSize = NSCollectionLayoutSize(
      widthDimension: .fractionalWidth(0.8), heightDimension: .absolute(180))
    let page = NSCollectionLayoutGroup.horizontal(layoutSize: pageSize, subitems: [card])

    let section = section(repeating: page)
    section.orthogonalScrollingBehavior = .groupPaging
    return section
  }

  /// A group that is given a count shares its width out equally, whatever its item asks for.
  private static func grid(columns: Int) -> NSCollectionLayoutSection {
    let tile = NSCollectionLayoutItem(layoutSize: fillingGroup)
    let row = NSCollectionLayoutGroup.horizontal(
      layoutSize: fullWidth(height: 90), subitem: tile, count: columns)
    row.interItemSpacing = .fixed(spacing)
    return section(repeating: row)
  }

  private static func list() -> NSCollectionLayoutSection {
    let item = NSCollectionLayoutItem(layoutSize: fillingGroup, supplementaryItems: [badge()])
    let row = NSCollectionLayoutGroup.horizontal(
      layoutSize: fullWidth(height: 60), subitems: [item])
    return section(repeating: row)
  }

  /// It hangs over its item's top trailing corner, by a fraction of its own size.
  private static func badge() -> NSCollectionLayoutSupplementaryItem {
    let size = NSCollectionLayoutSize(widthDimension: .absolute(20), heightDimension: .absolute(20))
    let corner = NSCollectionLayoutAnchor(
      edges: [.top, .trailing], fractionalOffset: CGPoint(x: 0.3, y: -0.3))
    return NSCollectionLayoutSupplementaryItem(
      layoutSize: size, elementKind: badgeKind, containerAnchor: corner)
  }

  /// Adds the margins and the header that every section has.
  private static func section(
    repeating group: NSCollectionLayoutGroup
  ) -> NSCollectionLayoutSection {
    let header = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: fullWidth(height: 36),
      elementKind: UICollectionView.elementKindSectionHeader,
      alignment: .top)

    let section = NSCollectionLayoutSection(group: group)
    section.interGroupSpacing = spacing
    section.contentInsets = NSDirectionalEdgeInsets(top: 8, leading: 16, bottom: 0, trailing: 16)
    section.boundarySupplementaryItems = [header]
    return section
  }

  // MARK: Sizes

  private static var fillingGroup: NSCollectionLayoutSize {
    NSCollectionLayoutSize(
      widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1))
  }

  private static func fullWidth(height: CGFloat) -> NSCollectionLayoutSize {
    NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(height))
  }
}
