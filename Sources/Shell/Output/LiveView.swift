import Foundation
import Platform
import Rendering
import Reports
import Simulation

/// `live on`: the picture beside the trace, and the short animation that leads to it.
@MainActor
struct LiveView {
  private static let frameCount: Int = 10
  private static let frameDuration: TimeInterval = 0.035

  private let style: Style
  private var pictureStyle: Style
  private let scene: Scene

  init(style: Style, scene: Scene) {
    (self.style, pictureStyle, self.scene) = (style, style, scene)
    pictureStyle.width = style.width * 9 / 20
    pictureStyle.pictureRows = min(style.pictureRows, 34)
  }

  func lines(beside text: (Style) -> [Line]) -> [Line] {
    let picture: [Line] = Picture(scene, style: pictureStyle, isASCII: style.isASCII).drawing
    let column: Int = (picture.map(\.width).max() ?? 0) + 1
    var narrow: Style = style
    narrow.width = style.width - column - 1
    let words: [Line] = text(narrow)
    // A message is never wrapped, and must not run into the picture.
    guard words.allSatisfy({ $0.width <= narrow.width }) else { return picture + text(style) }
    return (0..<max(picture.count, words.count)).map { row in
      (row < picture.count ? picture[row] : Line()).padded(to: column) + (row < words.count ? words[row] : Line())
    }
  }

  /// Draws each frame over the one before, and leaves the cursor where it began.
  func animate(from old: Scene, motions: [MotionRecord]) {
    guard motions.contains(where: { $0.initial != $0.final }) || old.bounds.size != scene.bounds.size else { return }
    let widest: CGSize = CGSize(
      width: max(old.bounds.width, scene.bounds.width), height: max(old.bounds.height, scene.bounds.height))
    let projection: Projection = Picture.projection(for: scene, size: widest, style: pictureStyle)
    for frame in 0..<Self.frameCount where !Terminal.isInterrupted {
      let linear: CGFloat = CGFloat(frame) / CGFloat(Self.frameCount)
      let blended: Scene = scene.blended(from: old, motions: motions, progress: linear * linear * (3 - 2 * linear))
      let lines: [Line] = Picture(blended, style: pictureStyle, isASCII: style.isASCII, projection: projection).drawing
      let text: String = lines.map { $0.clipped(to: style.width - 1).rendered(inColor: style.usesColor) + "\u{1B}[K\n" }
        .joined()
      Presenter.print(text + "\u{1B}[J\u{1B}[\(lines.count)A")
      Thread.sleep(forTimeInterval: Self.frameDuration)
    }
    Presenter.print("\u{1B}[J")
  }
}
