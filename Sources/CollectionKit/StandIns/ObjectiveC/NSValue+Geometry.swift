// UIKit's names for what Foundation has under AppKit's.

extension NSValue {
  public convenience init(cgPoint: CGPoint) { self.init(point: cgPoint) }
  public convenience init(cgSize: CGSize) { self.init(size: cgSize) }
  public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }

  public var cgPointValue: CGPoint { pointValue }
  public var cgSizeValue: CGSize { sizeValue }
  public var cgRectValue: CGRect { rectValue }
}

extension NSCoder {
  public static func string(for point: CGPoint) -> String { NSStringFromPoint(point) }
  public static func string(for size: CGSize) -> String { NSStringFromSize(size) }
  public static func string(for rect: CGRect) -> String { NSStringFromRect(rect) }
}
