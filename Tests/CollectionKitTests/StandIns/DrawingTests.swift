import CollectionKit
import Testing

@MainActor
struct DrawingTests {
  @Test(arguments: [(2.0, "10,45 100x50"), (0.5, "35,20 50x100")])
  func anAspectRatioIsFittedAndCentred(ratio: Double, rect: String) {
    let bounds = CGRect(x: 10, y: 20, width: 100, height: 100)
    #expect(
      AVMakeRect(aspectRatio: CGSize(width: ratio, height: 1), insideRect: bounds).spelled == rect)
  }

  @Test func anImageViewTakesTheSizeOfItsImage() {
    let size = CGSize(width: 40, height: 30)
    #expect(UIImageView(image: UIImage(size: size)).frame.size == size)
    #expect(UIImageView(image: nil).frame == .zero)
  }

  /// Apple documents each of these under `CALayer` and `CAGradientLayer`.
  @Test func aLayerStartsAtCoreAnimationsDefaults() {
    let layer = UIView().layer
    #expect(layer.anchorPoint == CGPoint(x: 0.5, y: 0.5))
    #expect(layer.shadowOffset == CGSize(width: 0, height: -3))
    #expect(layer.maskedCorners.contains(.layerMaxXMaxYCorner))
    #expect(CATransform3DIsIdentity(layer.transform))
    #expect(CAGradientLayer().endPoint == CGPoint(x: 0.5, y: 1))
  }

  @Test func aTransactionCompletesAtOnce() {
    var isComplete = false
    CATransaction.begin()
    CATransaction.setDisableActions(true)
    CATransaction.setCompletionBlock { isComplete = true }
    CATransaction.commit()
    #expect(isComplete)
  }
}
