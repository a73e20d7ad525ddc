import CollectionKit
import Testing

struct TransformTests {
  let point = CGPoint(x: 3, y: 4)
  let quarterTurn = CGFloat.pi / 2

  private func image(under transform: CATransform3D) -> String {
    point.applying(CATransform3DGetAffineTransform(transform)).spelled
  }

  @Test func eachAffineTransformMovesAPoint() {
    #expect(point.applying(CGAffineTransform(translationX: 10, y: 20)).spelled == "13,24")
    #expect(point.applying(CGAffineTransform(scaleX: 2, y: -1)).spelled == "6,-4")
    #expect(point.applying(CGAffineTransform(rotationAngle: quarterTurn)).spelled == "-4,3")
    #expect(point.applying(CGAffineTransform()) == .zero)
  }

  @Test func whatIsAddedToATransformHappensBeforeIt() {
    let shift = CGAffineTransform(translationX: 10, y: 0)
    let double = CGAffineTransform(scaleX: 2, y: 2)
    #expect(point.applying(shift.concatenating(double)).spelled == "26,8")
    #expect(point.applying(double.translatedBy(x: 10, y: 0)).spelled == "26,8")
    #expect(point.applying(shift.scaledBy(x: 2, y: 2)).spelled == "16,8")
    #expect(point.applying(shift.rotated(by: quarterTurn)).spelled == "6,3")
  }

  @Test func anInverseUndoesItsTransformIfThereIsOne() {
    let transform = CGAffineTransform(a: 2, b: 1, c: -1, d: 3, tx: 5, ty: -7)
    #expect(point.applying(transform).applying(transform.inverted()).spelled == "3,4")

    let flat = CGAffineTransform(scaleX: 0, y: 1)
    #expect(flat.inverted() == flat)
  }

  @Test func aTransformedRectHoldsItsFourCorners() {
    let rect = CGRect(x: 0, y: 0, width: 10, height: 10)
    #expect(
      rect.applying(CGAffineTransform(rotationAngle: .pi / 4)).spelled == "-7.07,0 14.14x14.14")
  }

  @Test func each3DTransformMovesAPoint() {
    #expect(image(under: CATransform3DMakeTranslation(10, 20, 30)) == "13,24")
    #expect(image(under: CATransform3DMakeScale(2, -1, 5)) == "6,-4")
    #expect(image(under: CATransform3DMakeRotation(quarterTurn, 0, 0, 9)) == "-4,3")
    #expect(image(under: CATransform3DMakeRotation(.pi / 3, 0, 1, 0)) == "1.5,4")
    #expect(CATransform3DIsIdentity(CATransform3DMakeRotation(1, 0, 0, 0)))
  }

  /// A third of a turn around the diagonal takes x to y, y to z and z to x.
  @Test func aRotationAroundASlantedAxis() {
    let turn = CATransform3DMakeRotation(2 * .pi / 3, 1, 1, 1)
    #expect([turn.m11, turn.m12, turn.m13].map(\.spelled) == ["0", "1", "0"])
    #expect([turn.m21, turn.m22, turn.m23].map(\.spelled) == ["0", "0", "1"])
    #expect([turn.m31, turn.m32, turn.m33].map(\.spelled) == ["1", "0", "0"])
  }

  @Test func whatIsAddedToA3DTransformHappensBeforeIt() {
    let shift = CATransform3DMakeTranslation(10, 0, 0)
    #expect(image(under: CATransform3DScale(shift, 2, 2, 1)) == "16,8")
    #expect(image(under: CATransform3DRotate(shift, quarterTurn, 0, 0, 1)) == "6,3")
    #expect(
      image(under: CATransform3DTranslate(CATransform3DMakeScale(2, 2, 1), 10, 0, 0)) == "26,8")
  }

  @Test func withPerspectiveTwiceTheDistanceIsHalfTheSize() {
    var perspective = CATransform3DIdentity
    perspective.m34 = -1 / 500
    #expect(image(under: CATransform3DTranslate(perspective, 0, 0, -500)) == "1.5,2")
  }

  @Test func anAffineTransformSurvivesTheTripThrough3D() {
    let transform = CGAffineTransform(a: 2, b: 1, c: -1, d: 3, tx: 5, ty: -7)
    #expect(
      CATransform3DGetAffineTransform(CATransform3DMakeAffineTransform(transform)) == transform)
  }
}
