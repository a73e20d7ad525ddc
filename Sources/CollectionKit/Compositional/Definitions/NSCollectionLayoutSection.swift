@preconcurrency @MainActor
public final class NSCollectionLayoutSection: NSObject {
  let group: NSCollectionLayoutGroup

  public var contentInsets: NSDirectionalEdgeInsets = .zero
  public var contentInsetsReference: UIContentInsetsReference = .automatic
  public var interGroupSpacing: CGFloat = 0

  public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  public var decorationItems: [NSCollectionLayoutDecorationItem] = []
  public var supplementariesFollowContentInsets: Bool = true
  public var supplementaryContentInsetsReference: UIContentInsetsReference = .automatic {
    didSet {
      supplementariesFollowContentInsets = supplementaryContentInsetsReference == .automatic
    }
  }

  public var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior =
    .none
  public private(set) lazy var orthogonalScrollingProperties:
    UICollectionLayoutSectionOrthogonalScrollingProperties =
      .init()
  public var visibleItemsInvalidationHandler:
    NSCollectionLayoutSectionVisibleItemsInvalidationHandler?

  public init(group: NSCollectionLayoutGroup) {
    self.group = group
    super.init()
  }

  /// Its groups run across the layout's scroll axis.
  var isOrthogonal: Bool { orthogonalScrollingBehavior != .none }
}

public enum UIContentInsetsReference: Int, Sendable {
  case automatic, none, safeArea, layoutMargins, readableContent
}

public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
  case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

/// How an orthogonal section feels under a finger, which changes no frame.
@preconcurrency @MainActor
public final class UICollectionLayoutSectionOrthogonalScrollingProperties: NSObject {
  public enum DecelerationRate: Sendable {
    case automatic, normal, fast
  }

  public enum Bounce: Int, Sendable {
    case automatic, always, never
  }

  public var decelerationRate: DecelerationRate = .automatic
  public var bounce: Bounce = .automatic
}

public typealias NSCollectionLayoutSectionVisibleItemsInvalidationHandler =
  ([any NSCollectionLayoutVisibleItem], CGPoint, any NSCollectionLayoutEnvironment) -> Void
