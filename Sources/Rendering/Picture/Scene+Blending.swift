import CollectionKit
import Reports

extension Scene {
  /// The scene part of the way from `old`, with each view between its initial and its final attributes.
  package func blended(from old: Scene, motions: [MotionRecord], progress: CGFloat) -> Scene {
    func blend(_ first: CGFloat, _ second: CGFloat) -> CGFloat { first + (second - first) * progress }
    func blend(_ first: CGRect, _ second: CGRect) -> CGRect {
      CGRect(
        x: blend(first.minX, second.minX), y: blend(first.minY, second.minY), width: blend(first.width, second.width),
        height: blend(first.height, second.height))
    }
    var scene: Scene = self
    scene.bounds = blend(old.bounds, bounds)
    scene.region = scene.bounds
    scene.elements = motions.compactMap { motion in
      guard let start = motion.initial ?? motion.final, var end = motion.final ?? motion.initial else { return nil }
      (end.frame, end.alpha) = (blend(start.frame, end.frame), blend(start.alpha, end.alpha))
      return end.alpha < 0.2 ? nil : end
    }
    return scene
  }
}
