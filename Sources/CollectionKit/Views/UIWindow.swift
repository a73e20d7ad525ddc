/// The view at the root of the hierarchy. The simulated device has one, as large as its screen.
open class UIWindow: UIView {
  public var screen: UIScreen { UIScreen.main }
  public var windowScene: UIWindowScene? { UIWindowScene() }
}
