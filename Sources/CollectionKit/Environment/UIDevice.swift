public enum UIUserInterfaceIdiom: Int, Sendable {
  case unspecified = -1
  case phone, pad, tv, carPlay, mac, vision
}

public enum UIDeviceOrientation: Int, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

public typealias UIInterfaceOrientation = UIDeviceOrientation

/// Answers for the simulated device that is current.
@preconcurrency @MainActor
public final class UIDevice: NSObject {
  public static let current: UIDevice = UIDevice()
  public static let orientationDidChangeNotification: Notification.Name =
    .init("UIDeviceOrientationDidChange")

  public var userInterfaceIdiom: UIUserInterfaceIdiom { SimulatedDevice.current.idiom }
  public var systemVersion: String { "18.0" }

  public var orientation: UIDeviceOrientation {
    SimulatedDevice.current.isLandscape ? .landscapeLeft : .portrait
  }
}
