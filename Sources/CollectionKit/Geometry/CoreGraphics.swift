// The small parts of Core Graphics that Foundation lacks on Linux.
#if !canImport(CoreGraphics)
  public struct CGVector: Hashable, Sendable {
    public var dx: CGFloat
    public var dy: CGFloat

    public static let zero: CGVector = CGVector()

    public init() { self.init(dx: 0, dy: 0) }

    public init(dx: CGFloat, dy: CGFloat) {
      self.dx = dx
      self.dy = dy
    }
  }

  extension CGPoint {
    public func equalTo(_ other: CGPoint) -> Bool { self == other }
  }

  extension CGSize {
    public func equalTo(_ other: CGSize) -> Bool { self == other }
  }

  extension CGRect {
    public func equalTo(_ other: CGRect) -> Bool { self == other }
  }

  extension CGFloat {
    public init(truncating number: NSNumber) { self.init(number.doubleValue) }
  }
#endif
