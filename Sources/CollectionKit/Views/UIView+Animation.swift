// There is no clock, so an animation's changes and its completion both run at once.
extension UIView {
  public private(set) static var areAnimationsEnabled: Bool {
    get { SimulatedDevice.current.areAnimationsEnabled }
    set { SimulatedDevice.current.areAnimationsEnabled = newValue }
  }

  public static var inheritedAnimationDuration: TimeInterval { 0 }

  public static func setAnimationsEnabled(_ enabled: Bool) {
    areAnimationsEnabled = enabled
  }

  public static func performWithoutAnimation(_ actions: () -> Void) {
    let wereEnabled = areAnimationsEnabled
    areAnimationsEnabled = false
    actions()
    areAnimationsEnabled = wereEnabled
  }

  public static func animate(withDuration duration: TimeInterval, animations: () -> Void) {
    animations()
  }

  public static func animate(
    withDuration duration: TimeInterval,
    delay: TimeInterval = 0,
    usingSpringWithDamping damping: CGFloat = 1,
    initialSpringVelocity velocity: CGFloat = 0,
    options: AnimationOptions = [],
    animations: () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    animations()
    completion?(true)
  }
}
