// A nil view stands for the screen. Transforms are ignored.
extension UIView {
  public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
    Self.convert(point, from: self, to: view)
  }

  public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
    Self.convert(point, from: view, to: self)
  }

  public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    CGRect(origin: convert(rect.origin, to: view), size: rect.size)
  }

  public func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
    CGRect(origin: convert(rect.origin, from: view), size: rect.size)
  }

  private static func convert(
    _ point: CGPoint, from source: UIView?, to target: UIView?
  ) -> CGPoint {
    let sourceOrigin = source?.originOnScreen ?? .zero
    let targetOrigin = target?.originOnScreen ?? .zero
    return CGPoint(
      x: point.x + sourceOrigin.x - targetOrigin.x,
      y: point.y + sourceOrigin.y - targetOrigin.y)
  }

  /// Where the point 0,0 of this view's coordinates lies on the screen.
  private var originOnScreen: CGPoint {
    let outerOrigin = superview?.originOnScreen ?? .zero
    return CGPoint(
      x: outerOrigin.x + frame.minX - bounds.minX,
      y: outerOrigin.y + frame.minY - bounds.minY)
  }
}
