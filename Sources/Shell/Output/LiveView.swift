import Foundation
import Platform
import Rendering
import Reports

/// `live on`: the picture beside the trace, and the short animation that leads to it.
@MainActor
struct LiveView {
  private static let frameCount: Int = 10
  private static let frameDuration: TimeInterval = 0.035
  private static let pictureWidthPercent: Int = 45
  private static let pictureRowLimit: Int = 34
  private static let columnGap: Int = 1

  private let style: Style
  private let pictureStyle: Style
  private let scene: Scene

  init(style: Style, scene: Scene) {
    var pictureStyle = style
    pictureStyle.width = style.width * Self.pictureWidthPercent / 100
    pictureStyle.pictureRows = min(style.pictureRows, Self.pictureRowLimit)

    self.style = style
    self.pictureStyle = pictureStyle
    self.scene = scene
  }

  /// The picture, with the text on its right, or below it if there is no room.
  func lines(beside makeText: (Style) -> [Line]) -> [Line] {
    let picture = Picture(scene, style: pictureStyle, isASCII: style.isASCII).drawing
    let textColumn = (picture.map(\.width).max() ?? 0) + Self.columnGap

    var textStyle = style
    textStyle.width = usableWidth - textColumn
    let text = makeText(textStyle)

    // A message is never wrapped, so it can be wider than was asked for.
    let fits = text.allSatisfy { $0.width <= textStyle.width }
    guard fits else { return picture + makeText(style) }

    return (0..<max(picture.count, text.count)).map { row in
      let left = row < picture.count ? picture[row] : Line()
      let right = row < text.count ? text[row] : Line()
      return left.padded(to: textColumn) + right
    }
  }

  /// Draws each frame over the one before, and leaves the cursor where it began.
  func animate(from oldScene: Scene, motions: [MotionRecord]) {
    let hasMotion = motions.contains { $0.initial != $0.final }
    guard hasMotion || oldScene.bounds.size != scene.bounds.size else { return }

    // One scale holds both sizes, so that the picture does not zoom as it moves.
    let largestSize = CGSize(
      width: max(oldScene.bounds.width, scene.bounds.width),
      height: max(oldScene.bounds.height, scene.bounds.height))
    let projection = Picture.projection(for: scene, size: largestSize, style: pictureStyle)

    for frame in 0..<Self.frameCount where !Terminal.isInterrupted {
      let progress = Self.easedInAndOut(CGFloat(frame) / CGFloat(Self.frameCount))
      let blend = scene.blended(from: oldScene, motions: motions, progress: progress)
      draw(Picture(blend, style: pictureStyle, isASCII: style.isASCII, projection: projection))
      Thread.sleep(forTimeInterval: Self.frameDuration)
    }
    Console.print(Terminal.Escape.eraseRestOfScreen)
  }

  /// The last column stays empty, because some terminals wrap as soon as it is filled.
  private var usableWidth: Int { style.width - 1 }

  private func draw(_ picture: Picture) {
    let rows = picture.drawing.map { line in
      let text = line.clipped(to: usableWidth).rendered(inColor: style.usesColor)
      return text + Terminal.Escape.eraseRestOfLine
    }
    let backToTop = Terminal.Escape.moveUp(rows: rows.count)
    Console.print(rows.asText + Terminal.Escape.eraseRestOfScreen + backToTop)
  }

  /// The smoothstep curve, which runs from 0 to 1 and is flat at both ends.
  private static func easedInAndOut(_ time: CGFloat) -> CGFloat {
    time * time * (3 - 2 * time)
  }
}
