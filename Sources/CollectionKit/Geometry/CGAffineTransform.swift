#if !canImport(CoreGraphics)
  /// Takes the point x,y to `a * x + c * y + tx`, `b * x + d * y + ty`.
  public struct CGAffineTransform: Hashable, Sendable {
    public var a: CGFloat
    public var b: CGFloat
    public var c: CGFloat
    public var d: CGFloat
    public var tx: CGFloat
    public var ty: CGFloat

    public static let identity: CGAffineTransform = CGAffineTransform(scaleX: 1, y: 1)

    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
      self.a = a
      self.b = b
      self.c = c
      self.d = d
      self.tx = tx
      self.ty = ty
    }

    public init(
      _ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat
    ) {
      self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
    }

    public init() {
      self.init(a: 0, b: 0, c: 0, d: 0, tx: 0, ty: 0)
    }

    public init(translationX x: CGFloat, y: CGFloat) {
      self.init(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y)
    }

    public init(scaleX x: CGFloat, y: CGFloat) {
      self.init(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0)
    }

    public init(rotationAngle angle: CGFloat) {
      self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle), tx: 0, ty: 0)
    }

    public var isIdentity: Bool { self == .identity }

    /// This transform, then `next`.
    public func concatenating(_ next: CGAffineTransform) -> CGAffineTransform {
      // A transform is where it takes the two axes and the origin.
      let xAxis = CGSize(width: a, height: b).applying(next)
      let yAxis = CGSize(width: c, height: d).applying(next)
      let origin = CGPoint(x: tx, y: ty).applying(next)
      return CGAffineTransform(
        a: xAxis.width, b: xAxis.height,
        c: yAxis.width, d: yAxis.height,
        tx: origin.x, ty: origin.y)
    }

    public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
      CGAffineTransform(translationX: x, y: y).concatenating(self)
    }

    public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
      CGAffineTransform(scaleX: x, y: y).concatenating(self)
    }

    public func rotated(by angle: CGFloat) -> CGAffineTransform {
      CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// The inverse, or the transform itself if it has none.
    public func inverted() -> CGAffineTransform {
      let determinant = a * d - b * c
      guard determinant != 0 else { return self }

      let inverseOfAxes = CGAffineTransform(
        a: d / determinant, b: -b / determinant,
        c: -c / determinant, d: a / determinant,
        tx: 0, ty: 0)
      return inverseOfAxes.translatedBy(x: -tx, y: -ty)
    }
  }

  extension CGPoint {
    public func applying(_ transform: CGAffineTransform) -> CGPoint {
      let turned = CGSize(width: x, height: y).applying(transform)
      return CGPoint(x: turned.width + transform.tx, y: turned.height + transform.ty)
    }
  }

  extension CGSize {
    public func applying(_ transform: CGAffineTransform) -> CGSize {
      CGSize(
        width: width * transform.a + height * transform.c,
        height: width * transform.b + height * transform.d)
    }
  }

  extension CGRect {
    /// The smallest rect that holds the four transformed corners.
    public func applying(_ transform: CGAffineTransform) -> CGRect {
      let center = CGPoint(x: midX, y: midY).applying(transform)
      let size = CGSize(
        width: abs(width * transform.a) + abs(height * transform.c),
        height: abs(width * transform.b) + abs(height * transform.d))
      return CGRect(center: center, size: size)
    }
  }
#endif
