import CollectionKit
import Reports

/// A row of text, at its place on a canvas.
struct Label {
  let text: String
  let column: Int
  let row: Int
}

/// Decides what to write in an element's box, and where.
struct Labeller {
  /// The fewest columns in which an item's text is wrapped under its name.
  private static let narrowestParagraph: Int = 8
  /// The fewest spare columns in which an item's text follows its name on the same row.
  private static let narrowestExcerpt: Int = 10
  /// More characters than any box could show.
  private static let textLimit: Int = 2000

  private let element: Element
  private let isASCII: Bool
  private let box: Box
  private let canvasBounds: Box

  init(for element: Element, in box: Box, canvasBounds: Box, isASCII: Bool) {
    self.element = element
    self.isASCII = isASCII
    self.box = box
    self.canvasBounds = canvasBounds
  }

  /// None if the box is too small, or shows a decoration view.
  var labels: [Label] {
    guard !element.isDecoration, !visibleRows.isEmpty, !Self.inside(box.columns).isEmpty else {
      return []
    }

    let labels = zip(withText(nameRows), rows).map { text, row in
      Label(text: text, column: columns.lowerBound, row: row)
    }
    return labels.count == 1 ? withPathOnEdge(labels[0]) : labels
  }

  // MARK: The room

  private var visibleRows: Range<Int> { box.rows.clamped(to: canvasBounds.rows) }

  /// The visible rows between the top edge and the bottom one.
  private var innerRows: Range<Int> { Self.inside(box.rows).clamped(to: visibleRows) }

  /// The rows to write on. A box with no inside is written on its edges.
  private var rows: Range<Int> { innerRows.isEmpty ? visibleRows : innerRows }

  /// The columns to write in.
  private var columns: Range<Int> { Self.inside(box.columns).clamped(to: canvasBounds.columns) }

  private static func inside(_ range: Range<Int>) -> Range<Int> {
    range.dropFirst().dropLast()
  }

  // MARK: The words

  /// The fullest name that fits: whole, split over two rows, or in part.
  private var nameRows: [String] {
    let names = isASCII ? element.names.inASCII : element.names
    let width = columns.count

    let best = names.best(within: width)
    if best != names.fullest, let parts = names.parts, rows.count > 1, parts.path.columns <= width {
      return [parts.path, parts.id.fitted(to: width)]
    }
    return best.map { [$0] } ?? []
  }

  /// Adds the item's text under a name of one row or beside it, if there is room.
  private func withText(_ nameRows: [String]) -> [String] {
    guard let text = element.text, nameRows.count == 1 else { return nameRows }
    guard !isASCII || text.allSatisfy(\.isASCII) else { return nameRows }
    let name = nameRows[0]
    let width = columns.count

    if innerRows.count > 1, width >= Self.narrowestParagraph {
      let paragraph = Line.wrapping(String(text.prefix(Self.textLimit)), width: width)
      return [name] + paragraph.map { $0.plainText.shortened(to: width) }
    }

    let spareColumns = width - name.columns
    guard spareColumns >= Self.narrowestExcerpt else { return nameRows }
    return [name + " " + text.shortened(to: spareColumns - 1)]
  }

  /// Where only a cell's id fits inside, its path goes on the top edge and the id below that.
  private func withPathOnEdge(_ label: Label) -> [Label] {
    let path = element.key.description
    let lacksPath = element.key.isCell && !label.text.hasPrefix(path)
    let fitsBox = path.count < box.columns.count && visibleRows.count > 1
    let fitsCanvas = label.column + path.count <= canvasBounds.columns.upperBound
    guard lacksPath, fitsBox, fitsCanvas else { return [label] }

    let top = visibleRows.lowerBound
    return [
      Label(text: path, column: label.column, row: top),
      Label(text: label.text, column: label.column, row: top + 1),
    ]
  }
}
