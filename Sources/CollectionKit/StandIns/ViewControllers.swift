/// Enough of a view controller to call its method that makes a layout. It is never loaded or shown.
@preconcurrency @MainActor
open class UIViewController: UIResponder {
  open var title: String?
  /// The window, so that its size and safe area are the screen's.
  open lazy var view: UIView! = SimulatedDevice.current.window
  open var traitCollection: UITraitCollection { UITraitCollection.current }

  public init(nibName: String?, bundle: Bundle?) { super.init() }
  public convenience override init() { self.init(nibName: nil, bundle: nil) }
  public required init?(coder: NSCoder) { return nil }

  open func viewDidLoad() {}
}

open class UICollectionViewController: UIViewController {
  /// The collection view that is in the window.
  open var collectionView: UICollectionView! {
    SimulatedDevice.current.window.subviews.compactMap { $0 as? UICollectionView }.first
  }
}
