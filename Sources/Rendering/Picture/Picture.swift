import BatchUpdates
import CollectionKit
import Reports

/// A scene drawn with characters, back to front, so that what covers a frame on screen covers it here.
package struct Picture {
  /// The corners, then the horizontal and the vertical, then the two ends of a box one row high, then a solid.
  private static let pens: [String: [Character]] = [
    "cell": Array("┌┐└┘─│[]▪"), "selected": Array("┏┓┗┛━┃«»■"), "supplementary": Array("╭╮╰╯─│()•"),
    "decoration": Array("····┄┆···"),
    "frame": Array("╔╗╚╝═║"),
  ]
  private static let asciiPens: [String: [Character]] = [
    "cell": Array("++++-|[]o"), "selected": Array("****=*<>@"), "supplementary": Array("/\\\\/~|()*"),
    "decoration": Array(".....:..."),
    "frame": Array("++++=|"),
  ]

  private let scene: Scene
  private let style: Style
  private let isASCII: Bool
  private let projection: Projection
  private var canvas: Canvas
  private var unlabelled: [ItemPath] = []

  /// The columns that the frame and the figures beside it take.
  private static func margin(for scene: Scene) -> Int {
    3 + max(scene.region.minY.spelled.count, scene.region.maxY.spelled.count)
  }

  package static func projection(for scene: Scene, size: CGSize? = nil, style: Style) -> Projection {
    Projection(
      fitting: size ?? scene.region.size, elements: scene.elements, columns: style.width - margin(for: scene) - 1,
      rows: style.pictureRows - 4)
  }

  package init(_ scene: Scene, style: Style, isASCII: Bool, projection fixed: Projection? = nil) {
    (self.scene, self.style, self.isASCII) = (scene, style, isASCII)
    projection = fixed ?? Self.projection(for: scene, style: style)
    canvas = Canvas(
      columns: projection.columns(from: 0, to: scene.region.width).count,
      rows: projection.rows(from: 0, to: scene.region.height).count)

    shadeUnsafeArea()
    let shown: [Element] = scene.elements.filter { !$0.isHidden && $0.frame.hasFiniteEdges }
    var labels: [(element: Element, places: [Label])] = []
    for element in shown.sorted(by: { $0.zIndex < $1.zIndex }) { labels.append((element, draw(element))) }
    unlabelled = labels.filter { element, places in
      element.key.isCell
        && (places.isEmpty
          || places.contains { canvas.text(column: $0.column, row: $0.row, length: $0.text.columns) != $0.text })
    }.map(\.element.key.path).sorted()
  }

  private struct Label {
    let text: String
    let column: Int
    let row: Int
  }

  private func pen(_ name: String) -> [String] { ((isASCII ? Self.asciiPens : Self.pens)[name] ?? []).map(String.init) }

  private func box(of frame: CGRect) -> (columns: Range<Int>, rows: Range<Int>) {
    let origin: CGPoint = scene.region.origin
    return (
      projection.columns(from: frame.minX - origin.x, to: frame.maxX - origin.x),
      projection.rows(from: frame.minY - origin.y, to: frame.maxY - origin.y)
    )
  }

  private mutating func shadeUnsafeArea() {
    guard scene.safeArea != .zero else { return }
    let (whole, safe): ((columns: Range<Int>, rows: Range<Int>), (columns: Range<Int>, rows: Range<Int>)) = (
      box(of: scene.bounds), box(of: scene.bounds.inset(by: scene.safeArea))
    )
    for row in whole.rows {
      for column in whole.columns where !safe.rows.contains(row) || !safe.columns.contains(column) {
        canvas.put(isASCII ? "'" : "░", column: column, row: row, .dim)
      }
    }
  }

  /// Returns where its label went.
  private mutating func draw(_ element: Element) -> [Label] {
    let (columns, rows): (Range<Int>, Range<Int>) = box(of: element.frame)
    let pen: [String] = pen(
      element.key.isCell
        ? (element.isSelected ? "selected" : "cell")
        : element.key.category == .decorationView ? "decoration" : "supplementary")
    let ink: Ink =
      element.alpha < 0.5 || element.key.category == .decorationView ? .dim : element.identity.map(Ink.item) ?? .plain
    let (seenColumns, seenRows): (Range<Int>, Range<Int>) = (
      columns.clamped(to: 0..<canvas.columns), rows.clamped(to: 0..<canvas.rows)
    )
    for row in seenRows {
      for column in seenColumns {
        let side: Int? = column == columns.lowerBound ? 0 : column == columns.upperBound - 1 ? 1 : nil
        let level: Int? = row == rows.lowerBound ? 0 : row == rows.upperBound - 1 ? 1 : nil
        let mark: String =
          if columns.count == 1 {
            pen[8]
          } else if rows.count == 1 {
            side.map { pen[6 + $0] } ?? " "
          } else {
            level.map { level in side.map { pen[2 * level + $0] } ?? pen[4] } ?? (side == nil ? " " : pen[5])
          }
        canvas.put(mark, column: column, row: row, ink)
      }
    }
    guard !seenRows.isEmpty, columns.count > 2, element.key.category != .decorationView else { return [] }
    let inside: Range<Int> = (columns.lowerBound + 1..<columns.upperBound - 1).clamped(to: 0..<canvas.columns)
    let interior: Range<Int> =
      rows.count > 2 ? (rows.lowerBound + 1..<rows.upperBound - 1).clamped(to: seenRows) : 0..<0
    var labels: [Label] = place(
      element, columns: inside, rows: interior.isEmpty ? seenRows : interior, isInterior: !interior.isEmpty)
    // Where only the id fits, the path goes on the top edge, and the id below it.
    let path: String = element.key.description
    if element.key.isCell, labels.count == 1, !labels[0].text.hasPrefix(path), seenRows.count > 1,
      path.count < columns.count
    {
      let id: Label = Label(text: labels[0].text, column: labels[0].column, row: seenRows.lowerBound + 1)
      labels =
        path.count <= canvas.columns - inside.lowerBound
        ? [Label(text: path, column: inside.lowerBound, row: seenRows.lowerBound), id] : labels
    }
    for label in labels { canvas.put(label.text, column: label.column, row: label.row, ink) }
    return labels
  }

  /// The fullest label that fits: on one row, split over two, or shortened. Text follows if there is room.
  private func place(_ element: Element, columns: Range<Int>, rows: Range<Int>, isInterior: Bool) -> [Label] {
    let choices: [String] = element.labels.map { isASCII ? String($0.map { $0.isASCII ? $0 : "?" }) : $0 }
    var texts: [String] = choices.first { $0.columns <= columns.count }.map { [$0] } ?? []
    if texts.first != choices[0], choices.count == 3, rows.count > 1, choices[2].columns <= columns.count {
      texts = [choices[2], choices[1].fitted(to: columns.count)]
    }
    if let text = element.text, let first = texts.first, texts.count == 1, !isASCII || text.allSatisfy(\.isASCII) {
      if rows.count > 1, isInterior, columns.count >= 8 {
        let wrapped: [String] = Line.wrapping(String(text.prefix(2000)), width: columns.count).map {
          $0.plainText.shortened(to: columns.count)
        }
        texts += wrapped.prefix(rows.count - 1)
      } else if columns.count - first.columns >= 10 {
        texts = [first + " " + text.shortened(to: columns.count - first.columns - 1)]
      }
    }
    return zip(texts, rows).map { Label(text: $0, column: columns.lowerBound, row: $1) }
  }

  /// The drawing in its frame, without the caption.
  package var drawing: [Line] {
    let pen: [String] = pen("frame")
    let showsAll: Bool = scene.region != scene.bounds
    let viewport: (columns: Range<Int>, rows: Range<Int>) = box(of: scene.bounds)
    let marker: Line = Line(isASCII ? "%" : "█", .cyan)
    func edge(_ left: Int, _ right: Int, _ y: CGFloat) -> Line {
      let marksColumns: Bool = showsAll && scene.region.width > scene.bounds.width
      return (0..<canvas.columns).reduce(Line(pen[left], .dim)) {
        $0 + (marksColumns && viewport.columns.contains($1) ? marker : Line(pen[4], .dim))
      }
        + Line(pen[right] + " " + y.spelled, .dim)
    }
    let body: [Line] = (0..<canvas.rows).map { row in
      let side: Line =
        showsAll && scene.region.height > scene.bounds.height && viewport.rows.contains(row)
        ? marker : Line(pen[5], .dim)
      return side + canvas.line(row) + side
    }
    return [edge(0, 1, scene.region.minY)] + body + [edge(2, 3, scene.region.maxY)]
  }

  var lines: [Line] {
    let scale: String = "a column is \(projection.pointsPerColumn.spelled) pt, a row \(projection.pointsPerRow.spelled)"
    var caption: String = "viewport \(scene.bounds.spelled); \(scale)"
    if scene.region != scene.bounds {
      caption =
        "\(scene.isCropped ? "part of the content" : "content") \(scene.contentSize.spelled); \(isASCII ? "%" : "█") marks the "
        + caption
    }
    if !unlabelled.isEmpty {
      caption += "; too small or covered to label: \(Array(runsOf: unlabelled).listed(limit: 3))"
    }
    return drawing + Line.wrapping(caption, .dim, width: style.width)
  }
}
