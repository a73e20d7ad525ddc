// swift-format-ignore-file: AlwaysUseLowerCamelCase

private typealias Row = CATransform3D.Row

// MARK: Making a transform

public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

public func CATransform3DMakeScale(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  var scale = CATransform3D()
  scale.m11 = x
  scale.m22 = y
  scale.m33 = z
  scale.m44 = 1
  return scale
}

public func CATransform3DMakeTranslation(
  _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
  var translation = CATransform3DIdentity
  translation.m41 = x
  translation.m42 = y
  translation.m43 = z
  return translation
}

/// A turn of `angle` radians around an axis. An axis of no length gives the identity.
public func CATransform3DMakeRotation(
  _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
  let length = (x * x + y * y + z * z).squareRoot()
  guard length > 0 else { return CATransform3DIdentity }
  let x = x / length
  let y = y / length
  let z = z / length

  // Rodrigues' formula: each element is a part along the axis plus a part around it.
  let sine = sin(angle)
  let cosine = cos(angle)
  func along(_ first: CGFloat, _ second: CGFloat) -> CGFloat { first * second * (1 - cosine) }

  let first = Row(along(x, x) + cosine, along(x, y) + z * sine, along(x, z) - y * sine, 0)
  let second = Row(along(y, x) - z * sine, along(y, y) + cosine, along(y, z) + x * sine, 0)
  let third = Row(along(z, x) + y * sine, along(z, y) - x * sine, along(z, z) + cosine, 0)
  return CATransform3D(rows: first, second, third, Row(0, 0, 0, 1))
}

// MARK: Combining transforms

/// The first transform, then the second.
public func CATransform3DConcat(_ first: CATransform3D, _ second: CATransform3D) -> CATransform3D {
  CATransform3D(
    rows: first.row1.multiplied(by: second),
    first.row2.multiplied(by: second),
    first.row3.multiplied(by: second),
    first.row4.multiplied(by: second))
}

public func CATransform3DScale(
  _ transform: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeScale(x, y, z), transform)
}

public func CATransform3DTranslate(
  _ transform: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeTranslation(x, y, z), transform)
}

public func CATransform3DRotate(
  _ transform: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), transform)
}

// MARK: Affine transforms

public func CATransform3DMakeAffineTransform(_ affine: CGAffineTransform) -> CATransform3D {
  CATransform3D(
    rows: Row(affine.a, affine.b, 0, 0),
    Row(affine.c, affine.d, 0, 0),
    Row(0, 0, 1, 0),
    Row(affine.tx, affine.ty, 0, 1))
}

public func CATransform3DGetAffineTransform(_ transform: CATransform3D) -> CGAffineTransform {
  transform.flattened
}

// MARK: Comparing

public func CATransform3DEqualToTransform(_ first: CATransform3D, _ second: CATransform3D) -> Bool {
  first.row1 == second.row1
    && first.row2 == second.row2
    && first.row3 == second.row3
    && first.row4 == second.row4
}

public func CATransform3DIsIdentity(_ transform: CATransform3D) -> Bool {
  CATransform3DEqualToTransform(transform, CATransform3DIdentity)
}
