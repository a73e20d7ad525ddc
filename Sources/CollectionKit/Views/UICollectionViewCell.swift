open class UICollectionViewCell: UICollectionReusableView {
  open var isSelected: Bool = false
  open var isHighlighted: Bool = false
  open var backgroundView: UIView?
  open var selectedBackgroundView: UIView?
  public private(set) lazy var contentView: UIView = UIView(frame: bounds)
}
