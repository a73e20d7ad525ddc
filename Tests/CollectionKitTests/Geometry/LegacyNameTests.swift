import CollectionKit
import Testing

struct LegacyNameTests {
  let rect = CGRectMake(10, 20, 30, 40)
  let other = CGRectMake(30, 50, 20, 20)

  @Test func readingARect() {
    #expect([CGRectGetMinX(rect), CGRectGetMidX(rect), CGRectGetMaxX(rect)] == [10, 25, 40])
    #expect([CGRectGetMinY(rect), CGRectGetMidY(rect), CGRectGetMaxY(rect)] == [20, 40, 60])
    #expect([CGRectGetWidth(rect), CGRectGetHeight(rect)] == [30, 40])
    #expect(CGRectIsEmpty(CGRectZero))
    #expect(!CGRectIsNull(CGRectZero))
  }

  @Test func comparing() {
    #expect(CGRectIntersectsRect(rect, other))
    #expect(!CGRectContainsRect(rect, other))
    #expect(!CGRectEqualToRect(rect, other))
    #expect(CGRectContainsPoint(rect, CGPointMake(10, 20)))
    #expect(CGPointEqualToPoint(rect.origin, CGPointMake(10, 20)))
    #expect(CGSizeEqualToSize(rect.size, CGSizeMake(30, 40)))
    #expect(!UIEdgeInsetsEqualToEdgeInsets(UIEdgeInsetsZero, UIEdgeInsetsMake(0, 0, 0, 1)))
  }

  @Test func makingOneRectFromAnother() {
    #expect(CGRectUnion(rect, other).spelled == "10,20 40x50")
    #expect(CGRectIntersection(rect, other).spelled == "30,50 10x10")
    #expect(CGRectInset(rect, 1, 2).spelled == "11,22 28x36")
    #expect(CGRectIntegral(CGRectOffset(rect, 0.5, 2)).spelled == "10,22 31x40")
    #expect(UIEdgeInsetsInsetRect(rect, UIEdgeInsetsMake(1, 2, 3, 4)).spelled == "12,21 24x36")
  }

  @Test func transforms() {
    let identity = CGAffineTransformIdentity
    #expect(CGAffineTransformScale(identity, 2, 3) == CGAffineTransformMakeScale(2, 3))
    #expect(CGAffineTransformRotate(identity, 1) == CGAffineTransformMakeRotation(1))
    #expect(CGAffineTransformTranslate(identity, 2, 3) == CGAffineTransformMakeTranslation(2, 3))

    let both = CGAffineTransformConcat(
      CGAffineTransformMakeTranslation(1, 1), CGAffineTransformMakeScale(2, 3))
    #expect(CGPointZero.applying(both).spelled == "2,3")
  }
}
