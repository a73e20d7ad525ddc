@preconcurrency @MainActor
open class NSCollectionLayoutItem: NSObject {
  public let layoutSize: NSCollectionLayoutSize
  open var contentInsets: NSDirectionalEdgeInsets = .zero
  open var edgeSpacing: NSCollectionLayoutEdgeSpacing?
  open var supplementaryItems: [NSCollectionLayoutSupplementaryItem]

  public init(
    layoutSize: NSCollectionLayoutSize,
    supplementaryItems: [NSCollectionLayoutSupplementaryItem] = []
  ) {
    self.layoutSize = layoutSize
    self.supplementaryItems = supplementaryItems
    super.init()
  }

  /// The content insets, less those on an estimated axis, which UIKit ignores.
  var effectiveInsets: UIEdgeInsets {
    var insets = contentInsets.leftToRight
    if layoutSize.widthDimension.isEstimated {
      insets.left = 0
      insets.right = 0
    }
    if layoutSize.heightDimension.isEstimated {
      insets.top = 0
      insets.bottom = 0
    }
    return insets
  }

  /// This item, then every item and group inside it, depth first.
  var selfAndDescendants: [NSCollectionLayoutItem] {
    guard let group = self as? NSCollectionLayoutGroup else { return [self] }
    return [self] + group.subitems.flatMap(\.selfAndDescendants)
  }
}
