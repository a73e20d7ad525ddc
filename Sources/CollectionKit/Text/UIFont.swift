/// A font is only its size: every face is measured by ``TextMetrics``.
public final class UIFont: NSObject, Sendable {
  public enum Weight: Sendable {
    case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  /// Each raw value is the style's size in points, at the default text size.
  public enum TextStyle: CGFloat, Sendable {
    case caption2 = 11
    case caption1 = 12
    case footnote = 13
    case subheadline = 15
    case callout = 16
    case body = 17
    case title3 = 20
    case title2 = 22
    case title1 = 28
    case largeTitle = 34

    public static let headline: TextStyle = .body
  }

  public let pointSize: CGFloat

  init(size: CGFloat) {
    pointSize = size
  }

  public convenience init?(name: String, size: CGFloat) {
    self.init(size: size)
  }

  public var lineHeight: CGFloat { TextMetrics(fontSize: pointSize).lineHeight }

  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(size: size)
  }

  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont {
    UIFont(size: size)
  }

  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
    UIFont(size: style.rawValue)
  }
}

/// Scales in proportion to the body font, which only approximates UIKit's table for each style.
@preconcurrency @MainActor
public final class UIFontMetrics: NSObject {
  public static let `default`: UIFontMetrics = UIFontMetrics()

  public convenience init(forTextStyle style: UIFont.TextStyle) {
    self.init()
  }

  public func scaledValue(
    for value: CGFloat, compatibleWith traits: UITraitCollection? = nil
  ) -> CGFloat {
    value * SimulatedDevice.current.fontSize / UIFont.TextStyle.body.rawValue
  }

  public func scaledFont(for font: UIFont) -> UIFont {
    UIFont(size: scaledValue(for: font.pointSize))
  }
}
