@preconcurrency @MainActor
public protocol NSCollectionLayoutContainer: NSObjectProtocol {
  var contentSize: CGSize { get }
  var effectiveContentSize: CGSize { get }
  var contentInsets: NSDirectionalEdgeInsets { get }
  var effectiveContentInsets: NSDirectionalEdgeInsets { get }
}

@preconcurrency @MainActor
public protocol NSCollectionLayoutEnvironment: NSObjectProtocol {
  var container: any NSCollectionLayoutContainer { get }
  var traitCollection: UITraitCollection { get }
}

/// The room that a section or a custom group is laid out in. It serves as its own container.
@MainActor
final class LayoutEnvironment: NSObject, NSCollectionLayoutEnvironment, NSCollectionLayoutContainer
{
  let contentSize: CGSize
  let contentInsets: NSDirectionalEdgeInsets

  init(size: CGSize, insets: UIEdgeInsets) {
    contentSize = size
    contentInsets = NSDirectionalEdgeInsets(leftToRight: insets)
    super.init()
  }

  /// The room for a section of `view`, whose sides are measured from `reference`.
  convenience init(
    in view: UICollectionView, axis: Orientation, reference: UIContentInsetsReference
  ) {
    let wanted: UIEdgeInsets =
      switch reference {
      case .none: .zero
      case .automatic, .safeArea: axis(view.safeAreaInsets)
      case .layoutMargins, .readableContent: axis(view.layoutMargins)
      }

    // The adjusted insets are already taken off the size, so only the rest is inset again.
    let adjusted = axis(view.adjustedContentInset)
    var sides = UIEdgeInsets.zero
    sides.left = max(0, wanted.left - adjusted.left)
    sides.right = max(0, wanted.right - adjusted.right)
    self.init(size: view.bounds.inset(by: view.adjustedContentInset).size, insets: axis(sides))
  }

  var container: any NSCollectionLayoutContainer { self }
  var traitCollection: UITraitCollection { UITraitCollection.current }
  var effectiveContentInsets: NSDirectionalEdgeInsets { contentInsets }

  var effectiveContentSize: CGSize {
    CGRect(origin: .zero, size: contentSize).inset(by: contentInsets.leftToRight).size
  }
}
