/// Takes the place of `(value as AnyObject)` before a member, which only Objective-C can look up.
///
/// As in Objective-C, a member that the value lacks is nil. The loader writes this name into a
/// user's code, and an app has no use for it.
@preconcurrency @MainActor
public struct DynamicLookup {
  private let value: Any

  /// Wraps the value whose members are wanted.
  public init(_ value: AnyObject) {
    self.value = value
  }

  private var attributes: UICollectionViewLayoutAttributes? {
    value as? UICollectionViewLayoutAttributes
  }

  // MARK: Layout attributes and views

  /// The frame of layout attributes or of a view.
  public var frame: CGRect! { attributes?.frame ?? (value as? UIView)?.frame }
  /// The centre of layout attributes or of a view.
  public var center: CGPoint! { (value as? any UIDynamicItem)?.center }
  /// The size of layout attributes.
  public var size: CGSize! { attributes?.size }
  /// The path of layout attributes.
  public var indexPath: IndexPath! { attributes?.indexPath }
  /// The kind of element that layout attributes describe.
  public var representedElementKind: String! { attributes?.representedElementKind }

  /// The category of element that layout attributes describe.
  public var representedElementCategory: UICollectionView.ElementCategory! {
    attributes?.representedElementCategory
  }

  // MARK: Foundation's boxes

  /// An `NSNumber` as an `Int`.
  public var intValue: Int! { (value as? NSNumber)?.intValue }
  /// An `NSNumber` as a `Float`.
  public var floatValue: Float! { (value as? NSNumber)?.floatValue }
  /// An `NSNumber` as a `Double`.
  public var doubleValue: Double! { (value as? NSNumber)?.doubleValue }
  /// The rect in an `NSValue`.
  public var cgRectValue: CGRect! { (value as? NSValue)?.cgRectValue }
  /// The size in an `NSValue`.
  public var cgSizeValue: CGSize! { (value as? NSValue)?.cgSizeValue }
  /// The length of an `NSArray`.
  public var count: Int! { (value as? NSArray)?.count }

  /// An element of an `NSArray`.
  public func object(at index: Int) -> Any! { (value as? NSArray)?.object(at: index) }
  /// A copy of anything that adopts `NSCopying`.
  public func copy() -> Any! { (value as? any NSCopying)?.copy(with: nil) }
}
