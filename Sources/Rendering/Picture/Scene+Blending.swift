import CollectionKit
import Reports

extension Scene {
  /// A terminal cannot fade a box, so one fainter than this is left out.
  private static let faintestAlpha: CGFloat = 0.2

  /// One frame of the animation from `old` to this scene. `progress` runs from 0 to 1.
  package func blended(from old: Scene, motions: [MotionRecord], progress: CGFloat) -> Scene {
    var scene = self
    scene.bounds = old.bounds.blended(toward: bounds, by: progress)
    scene.region = scene.bounds
    scene.elements = motions.compactMap { motion in
      guard let element = motion.element(at: progress) else { return nil }
      return element.alpha < Self.faintestAlpha ? nil : element
    }
    return scene
  }
}

extension MotionRecord {
  /// A view that has attributes at only one end stays there.
  fileprivate func element(at progress: CGFloat) -> Element? {
    guard let start = initial ?? final, let end = final ?? initial else { return nil }
    var element = end
    element.frame = start.frame.blended(toward: end.frame, by: progress)
    element.alpha = start.alpha.blended(toward: end.alpha, by: progress)
    return element
  }
}

extension CGRect {
  fileprivate func blended(toward end: CGRect, by progress: CGFloat) -> CGRect {
    CGRect(
      x: minX.blended(toward: end.minX, by: progress),
      y: minY.blended(toward: end.minY, by: progress),
      width: width.blended(toward: end.width, by: progress),
      height: height.blended(toward: end.height, by: progress)
    )
  }
}

extension CGFloat {
  fileprivate func blended(toward end: CGFloat, by progress: CGFloat) -> CGFloat {
    self + (end - self) * progress
  }
}
