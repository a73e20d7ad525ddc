public enum UIUserInterfaceSizeClass: Int, Sendable {
  case unspecified, compact, regular
}

public enum UIUserInterfaceStyle: Int, Sendable {
  case unspecified, light, dark
}

/// The traits of the simulated device, at the moment that the collection is made.
@preconcurrency @MainActor
public final class UITraitCollection: NSObject {
  /// The least width at which a phone is regular. Only the largest reach it, in landscape.
  private static let regularPhoneWidth: CGFloat = 896

  public static var current: UITraitCollection { UITraitCollection() }

  public let displayScale: CGFloat
  public let userInterfaceIdiom: UIUserInterfaceIdiom
  public let userInterfaceStyle: UIUserInterfaceStyle = .light
  public let layoutDirection: UITraitEnvironmentLayoutDirection
  public let horizontalSizeClass: UIUserInterfaceSizeClass
  public let verticalSizeClass: UIUserInterfaceSizeClass
  public let preferredContentSizeCategory: UIContentSizeCategory

  init(device: SimulatedDevice) {
    let isWide = device.idiom == .pad || device.screenSize.width >= Self.regularPhoneWidth
    let isShort = device.idiom == .phone && device.isLandscape

    displayScale = device.scale
    userInterfaceIdiom = device.idiom
    layoutDirection = device.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
    horizontalSizeClass = isWide ? .regular : .compact
    verticalSizeClass = isShort ? .compact : .regular
    preferredContentSizeCategory = UIContentSizeCategory(bodyFontSize: device.fontSize)
    super.init()
  }

  public convenience override init() {
    self.init(device: MainActor.assumeIsolated { SimulatedDevice.current })
  }
}
