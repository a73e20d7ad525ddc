import CollectionKit
import Reports

/// The key to a figure's outlines. It stands beside a tall drawing, and under a wide one.
struct FigureLegend {
  private struct Entry {
    /// The class of the outline that it explains.
    let className: String
    let name: String
    let value: String
  }

  /// A drawing is wide if its width is more than this many times its height.
  private static let wideAspect: CGFloat = 1.3
  private static let layoutNameWidth: Int = 18

  // Lengths are in the figure's own pixels.
  private static let entrySize: CGSize = .init(width: 190, height: 44)
  /// The width that a legend adds beside a drawing, and the gap that is part of it.
  private static let widthBeside: CGFloat = 250
  private static let gapBeside: CGFloat = 32
  /// The height that a legend adds under a drawing, and the gap that is part of it.
  private static let heightBelow: CGFloat = 64
  private static let gapBelow: CGFloat = 28

  private let drawing: CGRect
  private var entries: [Entry]

  /// `drawing` is where the scene is drawn in the figure.
  init(for scene: Scene, drawing: CGRect) {
    self.drawing = drawing

    let layout = scene.layoutName.shortened(to: Self.layoutNameWidth)
    entries = [
      Entry(className: "content", name: "content, \(layout)", value: scene.contentSize.spelled),
      Entry(className: "viewport", name: "viewport", value: scene.bounds.spelled),
    ]
    if let rect = scene.queriedRect {
      entries.append(Entry(className: "queried", name: "last queried rect", value: rect.spelled))
    }
    if scene.safeArea != .zero {
      let insets = scene.safeArea.spelled
      entries.append(Entry(className: "unsafe", name: "safe area insets", value: insets))
    }
  }

  /// The room that the drawing and the legend take together.
  var sizeWithDrawing: CGSize {
    let count = CGFloat(entries.count)
    if isBelow {
      let width = max(drawing.width, Self.entrySize.width * count)
      return CGSize(width: width, height: drawing.height + Self.heightBelow)
    }
    let height = max(drawing.height, Self.entrySize.height * count)
    return CGSize(width: drawing.width + Self.widthBeside, height: height)
  }

  var tags: [String] {
    entries.enumerated().map { index, entry in
      Self.tag(for: entry, at: origin(ofEntry: CGFloat(index)))
    }
  }

  private var isBelow: Bool { drawing.width > Self.wideAspect * drawing.height }

  private func origin(ofEntry index: CGFloat) -> CGPoint {
    if isBelow {
      let x = drawing.minX + Self.entrySize.width * index
      return CGPoint(x: x, y: drawing.maxY + Self.gapBelow)
    }
    let y = drawing.minY + Self.entrySize.height * index
    return CGPoint(x: drawing.maxX + Self.gapBeside, y: y)
  }

  private static func tag(for entry: Entry, at origin: CGPoint) -> String {
    let swatch: SVG.Attributes = [
      "class": entry.className, "y": "3", "width": "22", "height": "22", "rx": "3",
    ]
    let children = [
      SVG.tag("rect", swatch),
      SVG.tag("text", ["class": "name", "x": "32", "y": "12"], text: entry.name),
      SVG.tag("text", ["class": "value", "x": "32", "y": "28"], text: entry.value),
    ]
    let translation = "translate(\(origin.x.spelled) \(origin.y.spelled))"
    return SVG.tag("g", ["transform": translation], children: children)
  }
}
