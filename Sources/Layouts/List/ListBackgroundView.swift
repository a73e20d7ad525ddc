import CollectionKit

/// The decoration view behind a section of a list.
final class ListBackgroundView: UICollectionReusableView {
  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = .secondarySystemBackground
  }

  required init?(coder: NSCoder) {
    super.init(coder: coder)
  }
}
