// swift-format-ignore-file: AlwaysUseLowerCamelCase

// The C spellings of Core Graphics, which older layouts still use.
#if !canImport(CoreGraphics)
  public let MAXFLOAT: Float = .greatestFiniteMagnitude
  public let NSIntegerMax: Int = .max
  public let CGFLOAT_MAX: CGFloat = .greatestFiniteMagnitude
  public let CGFLOAT_MIN: CGFloat = .leastNormalMagnitude
  public let CGRectNull: CGRect = .null
  public let CGRectInfinite: CGRect = .infinite
  public let CGPointZero: CGPoint = .zero
  public let CGSizeZero: CGSize = .zero
  public let CGRectZero: CGRect = .zero
  public let CGAffineTransformIdentity: CGAffineTransform = .identity

  // MARK: Making values

  public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint {
    CGPoint(x: x, y: y)
  }

  public func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize {
    CGSize(width: width, height: height)
  }

  public func CGRectMake(
    _ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat
  ) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
  }

  // MARK: Reading a rect

  public func CGRectGetMinX(_ rect: CGRect) -> CGFloat { rect.minX }
  public func CGRectGetMidX(_ rect: CGRect) -> CGFloat { rect.midX }
  public func CGRectGetMaxX(_ rect: CGRect) -> CGFloat { rect.maxX }
  public func CGRectGetMinY(_ rect: CGRect) -> CGFloat { rect.minY }
  public func CGRectGetMidY(_ rect: CGRect) -> CGFloat { rect.midY }
  public func CGRectGetMaxY(_ rect: CGRect) -> CGFloat { rect.maxY }
  public func CGRectGetWidth(_ rect: CGRect) -> CGFloat { rect.width }
  public func CGRectGetHeight(_ rect: CGRect) -> CGFloat { rect.height }
  public func CGRectIsEmpty(_ rect: CGRect) -> Bool { rect.isEmpty }
  public func CGRectIsNull(_ rect: CGRect) -> Bool { rect.isNull }

  // MARK: Comparing

  public func CGRectIntersectsRect(_ first: CGRect, _ second: CGRect) -> Bool {
    first.overlaps(second)
  }

  public func CGRectContainsPoint(_ rect: CGRect, _ point: CGPoint) -> Bool {
    rect.contains(point)
  }

  public func CGRectContainsRect(_ outer: CGRect, _ inner: CGRect) -> Bool {
    outer.contains(inner)
  }

  public func CGPointEqualToPoint(_ first: CGPoint, _ second: CGPoint) -> Bool {
    first == second
  }

  public func CGRectEqualToRect(_ first: CGRect, _ second: CGRect) -> Bool {
    first == second
  }

  public func CGSizeEqualToSize(_ first: CGSize, _ second: CGSize) -> Bool {
    first == second
  }

  // MARK: Making one rect from another

  public func CGRectIntegral(_ rect: CGRect) -> CGRect {
    rect.integral
  }

  public func CGRectInset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect {
    rect.insetBy(dx: dx, dy: dy)
  }

  public func CGRectOffset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect {
    rect.offsetBy(dx: dx, dy: dy)
  }

  public func CGRectIntersection(_ first: CGRect, _ second: CGRect) -> CGRect {
    first.intersection(second)
  }

  public func CGRectUnion(_ first: CGRect, _ second: CGRect) -> CGRect {
    first.union(second)
  }

  // MARK: Transforms

  public func CGAffineTransformMakeScale(_ x: CGFloat, _ y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: x, y: y)
  }

  public func CGAffineTransformMakeRotation(_ angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle)
  }

  public func CGAffineTransformMakeTranslation(_ x: CGFloat, _ y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: x, y: y)
  }

  public func CGAffineTransformTranslate(
    _ transform: CGAffineTransform, _ x: CGFloat, _ y: CGFloat
  ) -> CGAffineTransform {
    transform.translatedBy(x: x, y: y)
  }

  public func CGAffineTransformScale(
    _ transform: CGAffineTransform, _ x: CGFloat, _ y: CGFloat
  ) -> CGAffineTransform {
    transform.scaledBy(x: x, y: y)
  }

  public func CGAffineTransformRotate(
    _ transform: CGAffineTransform, _ angle: CGFloat
  ) -> CGAffineTransform {
    transform.rotated(by: angle)
  }

  public func CGAffineTransformConcat(
    _ first: CGAffineTransform, _ second: CGAffineTransform
  ) -> CGAffineTransform {
    first.concatenating(second)
  }
#endif
