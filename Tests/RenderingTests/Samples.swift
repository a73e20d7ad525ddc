import BatchUpdates
import CollectionKit
import Rendering
import Reports

/// Ids that would do harm if they reached a terminal or a browser as they are.
let hostileIDs = #"data names "</text><script>" "\u{1b}[2J" 日本語 👍🏽"#

extension Style {
  init(width: Int, pictureRows: Int = Style().pictureRows) {
    self.init()
    self.width = width
    self.pictureRows = pictureRows
  }
}

extension Report {
  /// The report as it is printed, without colour.
  func text(
    _ detail: ReportText.Detail = .brief, source: [String] = [], width: Int = 80
  ) -> [String] {
    let text = ReportText(style: Style(width: width), detail: detail)
    return text.lines(for: self, source: source).map(\.plainText)
  }
}

extension Answer {
  func text(width: Int = 80) -> [String] { Report(answer: self).text(width: width) }
}

extension Element {
  /// A cell in section 0.
  static func cell(
    _ item: Int, _ id: String?, x: CGFloat = 0, y: CGFloat = 0, size: CGSize
  ) -> Element {
    let frame = CGRect(origin: CGPoint(x: x, y: y), size: size)
    var element = Element(key: ElementKey(cell: ItemPath(0, item)), frame: frame)
    element.id = id
    element.identity = item
    return element
  }

  /// A copy with something changed.
  func with(_ change: (inout Element) -> Void) -> Element {
    var copy = self
    change(&copy)
    return copy
  }
}

extension CGSize {
  init(_ width: CGFloat, _ height: CGFloat) {
    self.init(width: width, height: height)
  }
}

extension Scene {
  /// A scene whose viewport shows all of its content.
  init(size: CGSize, _ elements: [Element]) {
    let bounds = CGRect(origin: .zero, size: size)
    self.init(
      layoutName: "flow",
      bounds: bounds,
      contentSize: size,
      safeArea: .zero,
      queriedRect: nil,
      region: bounds,
      isCropped: false,
      elements: elements
    )
  }
}
