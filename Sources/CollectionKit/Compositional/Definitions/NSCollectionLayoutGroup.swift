public final class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  /// How a group decides what it holds.
  enum Arrangement {
    /// The subitems repeat until the axis is used up.
    case cycling
    /// The axis is shared equally, whatever the subitem's own size.
    case dividing(count: Int)
    /// The subitem keeps its own size.
    case repeating(count: Int)
    /// The app gives each frame.
    case custom(NSCollectionLayoutGroupCustomItemProvider)
  }

  let axis: Orientation
  let arrangement: Arrangement
  public let subitems: [NSCollectionLayoutItem]
  public var interItemSpacing: NSCollectionLayoutSpacing?

  private init(
    _ size: NSCollectionLayoutSize, _ direction: UICollectionView.ScrollDirection,
    _ arrangement: Arrangement, _ subitems: [NSCollectionLayoutItem]
  ) {
    self.axis = Orientation(direction)
    self.arrangement = arrangement
    self.subitems = subitems
    super.init(layoutSize: size)
  }

  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]
  ) -> Self {
    Self(layoutSize, .horizontal, .cycling, subitems)
  }

  public static func vertical(
    layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]
  ) -> Self {
    Self(layoutSize, .vertical, .cycling, subitems)
  }

  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(layoutSize, .horizontal, .dividing(count: count), [subitem])
  }

  public static func vertical(
    layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(layoutSize, .vertical, .dividing(count: count), [subitem])
  }

  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(layoutSize, .horizontal, .repeating(count: count), [repeatingSubitem])
  }

  public static func vertical(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(layoutSize, .vertical, .repeating(count: count), [repeatingSubitem])
  }

  public static func custom(
    layoutSize: NSCollectionLayoutSize,
    itemProvider: @escaping NSCollectionLayoutGroupCustomItemProvider
  ) -> Self {
    Self(layoutSize, .vertical, .custom(itemProvider), [])
  }

  public func visualDescription() -> String { "a group of \(subitems.count.counting("subitem"))" }

  /// The least space between two subitems.
  var minimumGap: CGFloat { interItemSpacing?.spacing ?? 0 }

  var hasFlexibleGaps: Bool { interItemSpacing?.isFlexible == true }

  /// Its length is only an estimate, so it takes the length of what it holds.
  var growsToFit: Bool { layoutSize.dimension(along: axis).isEstimated }

  /// How many subitems fit depends on what they measure, so groups can hold different numbers.
  var wrapsByMeasurement: Bool {
    guard case .cycling = arrangement, !growsToFit else { return false }
    return subitems.contains { $0.layoutSize.dimension(along: axis).isEstimated }
  }
}

@preconcurrency @MainActor
public final class NSCollectionLayoutGroupCustomItem: NSObject {
  public let frame: CGRect
  public let zIndex: Int

  public init(frame: CGRect, zIndex: Int = 0) {
    self.frame = frame
    self.zIndex = zIndex
    super.init()
  }
}

public typealias NSCollectionLayoutGroupCustomItemProvider =
  (any NSCollectionLayoutEnvironment) -> [NSCollectionLayoutGroupCustomItem]
