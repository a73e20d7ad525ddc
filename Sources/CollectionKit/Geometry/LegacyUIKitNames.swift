// swift-format-ignore-file: AlwaysUseLowerCamelCase

// The spellings from before Swift 4.2, which older layouts still use.

public typealias UICollectionElementCategory = UICollectionView.ElementCategory
public typealias UICollectionUpdateAction = UICollectionViewUpdateItem.Action
public typealias UICollectionViewScrollDirection = UICollectionView.ScrollDirection
public typealias UICollectionViewScrollPosition = UICollectionView.ScrollPosition
public typealias UIGestureRecognizerState = UIGestureRecognizer.State
public typealias UIViewAnimationOptions = UIView.AnimationOptions

public let UICollectionElementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
public let UICollectionElementKindSectionFooter: String = "UICollectionElementKindSectionFooter"
public let UICollectionViewFlowLayoutAutomaticSize: CGSize =
  UICollectionViewFlowLayout.automaticSize
public let UIScrollViewDecelerationRateFast: UIScrollView.DecelerationRate = .fast
public let UIScrollViewDecelerationRateNormal: UIScrollView.DecelerationRate = .normal
public let UIEdgeInsetsZero: UIEdgeInsets = .zero

public func UIEdgeInsetsMake(
  _ top: CGFloat, _ left: CGFloat, _ bottom: CGFloat, _ right: CGFloat
) -> UIEdgeInsets {
  UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
}

public func UIEdgeInsetsInsetRect(_ rect: CGRect, _ insets: UIEdgeInsets) -> CGRect {
  rect.inset(by: insets)
}

public func UIEdgeInsetsEqualToEdgeInsets(_ first: UIEdgeInsets, _ second: UIEdgeInsets) -> Bool {
  first == second
}

@preconcurrency @MainActor
public func UI_USER_INTERFACE_IDIOM() -> UIUserInterfaceIdiom {
  SimulatedDevice.current.idiom
}
