import CollectionKit
import Reports

/// A scene as an SVG figure: the content with its frames, the viewport, the queried rect and the safe area.
package struct Figure {
  private static let padding: CGFloat = 28
  private static let legendWidth: CGFloat = 250

  private let scene: Scene
  /// What is drawn, in the content's coordinates.
  private let region: CGRect
  private let zoom: CGFloat

  package init(_ scene: Scene) {
    self.scene = scene
    // Enough to show the queried rect and a little beyond it. More would only make the frames small.
    let focus: CGRect = (scene.queriedRect.flatMap { $0.overlaps(scene.bounds) ? $0 : nil } ?? scene.bounds).union(
      scene.bounds)
    let wanted: CGRect = focus.insetBy(dx: -scene.bounds.width / 4, dy: -scene.bounds.height / 4)
    let shown: CGRect = scene.region.union(focus).intersection(wanted)
    region = shown.isNull ? scene.bounds : shown
    zoom = min(1.5, 900 / max(1, region.width), 760 / max(1, region.height))
  }

  package var svg: String {
    let drawing: CGSize = CGSize(width: region.width * zoom, height: region.height * zoom)
    let isWide: Bool = drawing.width > 1.3 * drawing.height
    let entries: [(style: String, name: String, value: String)] = legend
    let legendHeight: CGFloat = 44 * CGFloat(isWide ? 1 : entries.count)
    let width: CGFloat =
      2 * Self.padding + (isWide ? max(drawing.width, 190 * CGFloat(entries.count)) : drawing.width + Self.legendWidth)
    let height: CGFloat =
      2 * Self.padding + (isWide ? drawing.height + 20 + legendHeight : max(drawing.height, legendHeight))

    var parts: [String] = [
      #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 \#(width.spelled) \#(height.spelled)" width="\#(width.spelled)" height="\#(height.spelled)" role="img">"#,
      "<title>\(Self.escaped("The \(scene.layoutName) layout, with the viewport at \(scene.bounds.spelled)"))</title>",
      "<style>\(Self.styleSheet)</style>", #"<rect class="page" width="100%" height="100%" rx="12"/>"#,
      #"<clipPath id="region">\#(rect(region.insetBy(dx: -2 / zoom, dy: -2 / zoom), ""))</clipPath>"#,
      #"<g clip-path="url(#region)">"#,
      rect(CGRect(origin: .zero, size: scene.contentSize), "content"),
    ]
    let elements: [Element] = scene.elements.filter {
      !$0.isHidden && $0.frame.hasFiniteEdges && $0.frame.overlaps(region)
    }
    parts += elements.sorted { $0.zIndex < $1.zIndex }.map(shape)
    parts +=
      ["</g>"] + unsafeArea + (scene.queriedRect.map { [rect($0.intersection(region), "queried")] } ?? []) + [
        rect(scene.bounds, "viewport")
      ]
    for (index, entry) in entries.enumerated() {
      let x: CGFloat = Self.padding + (isWide ? 190 * CGFloat(index) : drawing.width + 32)
      let y: CGFloat = Self.padding + (isWide ? drawing.height + 28 : 44 * CGFloat(index))
      parts.append(
        #"<g transform="translate(\#(x.spelled) \#(y.spelled))"><rect class="\#(entry.style)" y="3" width="22" height="22" rx="3"/>"#
          + #"<text class="name" x="32" y="12">\#(Self.escaped(entry.name))</text><text class="value" x="32" y="28">\#(entry.value)</text></g>"#
      )
    }
    return (parts + ["</svg>"]).joined(separator: "\n") + "\n"
  }

  private var legend: [(style: String, name: String, value: String)] {
    [
      ("content", "content, \(scene.layoutName.shortened(to: 18))", scene.contentSize.spelled),
      ("viewport", "viewport", scene.bounds.spelled),
    ]
      + (scene.queriedRect.map { [("queried", "last queried rect", $0.spelled)] } ?? [])
      + (scene.safeArea == .zero ? [] : [("unsafe", "safe area insets", scene.safeArea.spelled)])
  }

  private func placed(_ rect: CGRect) -> CGRect {
    CGRect(
      x: Self.padding + (rect.minX - region.minX) * zoom, y: Self.padding + (rect.minY - region.minY) * zoom,
      width: rect.width * zoom,
      height: rect.height * zoom)
  }

  private func rect(_ rect: CGRect, _ style: String) -> String {
    guard rect.hasFiniteEdges else { return "" }
    let box: CGRect = placed(rect)
    return
      #"<rect class="\#(style)" x="\#(box.minX.spelled)" y="\#(box.minY.spelled)" width="\#(box.width.spelled)" height="\#(box.height.spelled)"/>"#
  }

  private var unsafeArea: [String] {
    guard scene.safeArea != .zero else { return [] }
    let outlines: [String] = [scene.bounds, scene.bounds.inset(by: scene.safeArea)].map(placed).map {
      "M\($0.minX.spelled) \($0.minY.spelled)h\($0.width.spelled)v\($0.height.spelled)h-\($0.width.spelled)z"
    }
    return [#"<path class="unsafe" fill-rule="evenodd" d="\#(outlines.joined())"/>"#]
  }

  private func shape(_ element: Element) -> String {
    let centre: CGPoint = placed(element.frame).midpoint
    let size: CGSize = CGSize(
      width: (element.size ?? element.frame.standardized.size).width * zoom,
      height: (element.size ?? element.frame.standardized.size).height * zoom)
    let matrix: String = (element.transform ?? [1, 0, 0, 1]).map { String(format: "%.4g", Double($0)) }.joined(
      separator: " ")
    let style: String =
      element.key.isCell
      ? "cell c\(Ink.hue(of: element.identity ?? 0))"
      : element.key.category == .decorationView ? "decoration" : "supplementary"
    let opacity: CGFloat = element.alpha * (element.frame.overlaps(scene.bounds) ? 1 : 0.45)
    var parts: String =
      #"<g class="\#(style)\#(element.isSelected ? " selected" : "")" opacity="\#(opacity.spelled)" transform="matrix(\#(matrix) \#(centre.x.spelled) \#(centre.y.spelled))">"#
    parts +=
      "<title>\(Self.escaped("\(element.labels[0]): \(element.frame.spelled)\(element.text.map { " " + $0.prefix(200) } ?? "")"))</title>"
    parts +=
      #"<rect x="\#((-size.width / 2).spelled)" y="\#((-size.height / 2).spelled)" width="\#(size.width.spelled)" height="\#(size.height.spelled)" rx="3"/>"#
    guard element.key.category != .decorationView else { return parts + "</g>" }

    let room: Int = ((size.width - 4) / 6.6).index(within: 0...200)
    var rows: [String] = element.labels.first { $0.columns <= room }.map { [$0] } ?? []
    if element.labels.count == 3, size.height >= 25, element.labels[1...].allSatisfy({ $0.columns <= room }),
      element.text == nil || rows.first != element.labels[0]
    {
      rows = Array(element.labels[1...])
    }
    if let text = element.text, rows.count == 1, room >= 12 {
      rows = size.height >= 28 ? rows + [text.shortened(to: room)] : ["\(rows[0]) \(text)".shortened(to: room)]
    }
    for (index, row) in rows.enumerated() where size.height >= 11 {
      let y: CGFloat = 4 + 12 * (CGFloat(index) - CGFloat(rows.count - 1) / 2)
      parts += #"<text class="\#(index == 0 ? "first" : "second")" y="\#(y.spelled)">\#(Self.escaped(row))</text>"#
    }
    return parts + "</g>"
  }

  static func escaped(_ text: String) -> String {
    text.printable.unicodeScalars.reduce(into: "") {
      $0 += ["<": "&lt;", ">": "&gt;", "&": "&amp;", "\"": "&quot;"][$1] ?? String($1)
    }
  }

  /// The hues of the terminal's palette, in the same order.
  static let hues: [Int] = [210, 30, 150, 300, 48, 180, 2, 258, 78, 330, 200]

  private static var styleSheet: String {
    let cells: String = hues.enumerated().map {
      ".c\($0.offset) rect{fill:hsl(\($0.element),75%,87%);stroke:hsl(\($0.element),55%,48%)}"
    }.joined()
    return """
      text{font:11px ui-monospace,Menlo,"DejaVu Sans Mono",monospace;fill:#1d2433}.first,.second{text-anchor:middle}
      .first{font-weight:600}.second{opacity:.7}.value{fill:#5b6475}.name{font:600 13px system-ui,-apple-system,sans-serif}
      .page{fill:#fff}.content{fill:#f1f3f7;stroke:#c9ced9}.viewport{fill:none;stroke:#1d2433;stroke-width:2.5}
      .queried{fill:none;stroke:#d6336c;stroke-width:1.5;stroke-dasharray:6 4}.unsafe{fill:#1d2433;fill-opacity:.16}
      .supplementary rect{fill:#dde1ea;stroke:#7b8497}.decoration rect{fill:#7b8497;fill-opacity:.1;stroke:#7b8497;stroke-dasharray:2 3}
      .selected rect{stroke-width:3}\(cells)
      """
  }
}
