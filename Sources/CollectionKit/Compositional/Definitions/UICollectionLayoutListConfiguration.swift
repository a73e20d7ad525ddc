/// A list's geometry. Its separators, colour and top padding are accepted and have no effect.
public struct UICollectionLayoutListConfiguration {
  public enum Appearance: Sendable {
    case plain, grouped, insetGrouped, sidebar, sidebarPlain
  }

  public enum HeaderMode: Sendable {
    case none, supplementary, firstItemInSection
  }

  public enum FooterMode: Sendable {
    case none, supplementary
  }

  public let appearance: Appearance
  public var headerMode: HeaderMode = .none
  public var footerMode: FooterMode = .none
  public var headerTopPadding: CGFloat?
  public var showsSeparators: Bool = true
  public var backgroundColor: UIColor?

  public init(appearance: Appearance) { self.appearance = appearance }
}

extension UICollectionViewCompositionalLayout {
  public static func list(
    using configuration: UICollectionLayoutListConfiguration
  ) -> UICollectionViewCompositionalLayout {
    UICollectionViewCompositionalLayout { _, environment in
      .list(using: configuration, layoutEnvironment: environment)
    }
  }
}

extension NSCollectionLayoutSection {
  /// A section of self-sizing rows, with approximate margins.
  public static func list(
    using configuration: UICollectionLayoutListConfiguration,
    layoutEnvironment: any NSCollectionLayoutEnvironment
  ) -> NSCollectionLayoutSection {
    ListSectionMaker(configuration: configuration).section()
  }
}

/// Makes a list's section. Apple publishes none of its figures, so these are approximate.
@MainActor
private struct ListSectionMaker {
  private static let estimatedRowHeight: CGFloat = 44
  private static let estimatedHeaderOrFooterHeight: CGFloat = 28
  private static let sideMargin: CGFloat = 20
  /// Above and below a grouped section, where it has no header or footer.
  private static let groupMargin: CGFloat = 17.5

  let configuration: UICollectionLayoutListConfiguration

  private var isPlain: Bool { [.plain, .sidebarPlain].contains(configuration.appearance) }
  private var isInset: Bool { [.insetGrouped, .sidebar].contains(configuration.appearance) }
  private var hasHeader: Bool { configuration.headerMode == .supplementary }
  private var hasFooter: Bool { configuration.footerMode == .supplementary }

  func section() -> NSCollectionLayoutSection {
    let rowSize = fullWidth(estimatedHeight: Self.estimatedRowHeight)
    let row = NSCollectionLayoutItem(layoutSize: rowSize)
    let section = NSCollectionLayoutSection(
      group: .horizontal(layoutSize: rowSize, subitems: [row]))

    let side = isInset ? Self.sideMargin : 0
    section.contentInsets = NSDirectionalEdgeInsets(
      top: isPlain || hasHeader ? 0 : Self.groupMargin,
      leading: side,
      bottom: isPlain || hasFooter ? 0 : Self.groupMargin,
      trailing: side)

    if hasHeader {
      let header = boundaryItem(UICollectionView.elementKindSectionHeader, at: .top)
      section.boundarySupplementaryItems.append(header)
    }
    if hasFooter {
      let footer = boundaryItem(UICollectionView.elementKindSectionFooter, at: .bottom)
      section.boundarySupplementaryItems.append(footer)
    }
    return section
  }

  private func boundaryItem(
    _ kind: String, at alignment: NSRectAlignment
  ) -> NSCollectionLayoutBoundarySupplementaryItem {
    let size = fullWidth(estimatedHeight: Self.estimatedHeaderOrFooterHeight)
    let item = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: size, elementKind: kind, alignment: alignment)
    item.pinToVisibleBounds = isPlain
    return item
  }

  private func fullWidth(estimatedHeight height: CGFloat) -> NSCollectionLayoutSize {
    NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(height))
  }
}
