/// An application with one window, the simulated device's. It posts no notification.
@preconcurrency @MainActor
public final class UIApplication: UIResponder {
  public static let shared: UIApplication = UIApplication()

  public static let didBecomeActiveNotification: Notification.Name =
    .init("UIApplicationDidBecomeActive")
  public static let didEnterBackgroundNotification: Notification.Name =
    .init("UIApplicationDidEnterBackground")
  public static let didReceiveMemoryWarningNotification: Notification.Name =
    .init("UIApplicationMemoryWarning")
  public static let willChangeStatusBarOrientationNotification: Notification.Name =
    .init("UIApplicationWillTurn")
  public static let didChangeStatusBarOrientationNotification: Notification.Name =
    .init("UIApplicationOrientation")

  public var keyWindow: UIWindow? { SimulatedDevice.current.window }
  public var windows: [UIWindow] { [SimulatedDevice.current.window] }
  public var statusBarOrientation: UIInterfaceOrientation { UIDevice.current.orientation }

  public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    SimulatedDevice.current.layoutDirection
  }

  public var statusBarFrame: CGRect {
    SimulatedDevice.notSimulated("The status bar", "its frame is zero; use the safe area")
    return .zero
  }
}

/// The scene of that one window.
@preconcurrency @MainActor
public final class UIWindowScene: NSObject {
  public var screen: UIScreen { UIScreen.main }
  public var interfaceOrientation: UIInterfaceOrientation { UIDevice.current.orientation }
  public var windows: [UIWindow] { [SimulatedDevice.current.window] }
}
