/// A 4 by 4 matrix. A point is a row on its left, so the last row holds the translation.
public struct CATransform3D: Sendable {
  public var m11, m12, m13, m14: CGFloat
  public var m21, m22, m23, m24: CGFloat
  public var m31, m32, m33, m34: CGFloat
  public var m41, m42, m43, m44: CGFloat

  public init() {
    self.init(rows: .zero, .zero, .zero, .zero)
  }

  public init(
    m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat,
    m21: CGFloat, m22: CGFloat, m23: CGFloat, m24: CGFloat,
    m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat,
    m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat
  ) {
    self.m11 = m11
    self.m12 = m12
    self.m13 = m13
    self.m14 = m14
    self.m21 = m21
    self.m22 = m22
    self.m23 = m23
    self.m24 = m24
    self.m31 = m31
    self.m32 = m32
    self.m33 = m33
    self.m34 = m34
    self.m41 = m41
    self.m42 = m42
    self.m43 = m43
    self.m44 = m44
  }

  /// What the transform does to a flat view at its centre: depth scales it, but does not taper it.
  var flattened: CGAffineTransform {
    let depth = m44 == 0 ? 1 : m44
    return CGAffineTransform(
      a: m11 / depth, b: m12 / depth,
      c: m21 / depth, d: m22 / depth,
      tx: m41 / depth, ty: m42 / depth)
  }
}

extension CATransform3D {
  /// One row of the matrix.
  struct Row: Equatable {
    let x, y, z, w: CGFloat

    static let zero: Row = Row(0, 0, 0, 0)

    init(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat, _ w: CGFloat) {
      self.x = x
      self.y = y
      self.z = z
      self.w = w
    }

    func multiplied(by matrix: CATransform3D) -> Row {
      Row(
        dot(matrix.m11, matrix.m21, matrix.m31, matrix.m41),
        dot(matrix.m12, matrix.m22, matrix.m32, matrix.m42),
        dot(matrix.m13, matrix.m23, matrix.m33, matrix.m43),
        dot(matrix.m14, matrix.m24, matrix.m34, matrix.m44))
    }

    /// The product of this row and a column.
    private func dot(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat, _ w: CGFloat) -> CGFloat {
      // Starting from zero keeps a negative zero out of the result.
      var sum: CGFloat = 0
      sum += self.x * x
      sum += self.y * y
      sum += self.z * z
      sum += self.w * w
      return sum
    }
  }

  init(rows first: Row, _ second: Row, _ third: Row, _ fourth: Row) {
    self.init(
      m11: first.x, m12: first.y, m13: first.z, m14: first.w,
      m21: second.x, m22: second.y, m23: second.z, m24: second.w,
      m31: third.x, m32: third.y, m33: third.z, m34: third.w,
      m41: fourth.x, m42: fourth.y, m43: fourth.z, m44: fourth.w)
  }

  var row1: Row { Row(m11, m12, m13, m14) }
  var row2: Row { Row(m21, m22, m23, m24) }
  var row3: Row { Row(m31, m32, m33, m34) }
  var row4: Row { Row(m41, m42, m43, m44) }
}
