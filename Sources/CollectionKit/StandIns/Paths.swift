#if !canImport(CoreGraphics)
  public final class CGPath: Sendable {}
#endif

public struct UIRectCorner: OptionSet, Sendable {
  public let rawValue: UInt

  public static let topLeft: Self = Self(rawValue: 1 << 0)
  public static let topRight: Self = Self(rawValue: 1 << 1)
  public static let bottomLeft: Self = Self(rawValue: 1 << 2)
  public static let bottomRight: Self = Self(rawValue: 1 << 3)
  public static let allCorners: Self = [.topLeft, .topRight, .bottomLeft, .bottomRight]

  public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// A path for a mask or a shadow.
///
/// It has no geometry, so a layout that places items along a path does not compile.
public final class UIBezierPath: NSObject {
  public var cgPath: CGPath? { nil }

  public convenience init(rect: CGRect) { self.init() }
  public convenience init(ovalIn rect: CGRect) { self.init() }
  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) { self.init() }

  public convenience init(
    roundedRect rect: CGRect, byRoundingCorners: UIRectCorner, cornerRadii: CGSize
  ) {
    self.init()
  }
}
