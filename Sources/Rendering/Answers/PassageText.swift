import Reports

/// Help and lessons, fitted to the width.
package struct PassageText {
  /// Longer lines of prose are hard to read, however wide the terminal.
  private static let widthLimit: Int = 100
  private static let margin: Line = .init(indent: 2)
  /// The spaces before a meaning that stands under its term.
  private static let definitionMargin: Line = .init(indent: 6)

  private let width: Int

  package init(style: Style) {
    width = min(style.width, Self.widthLimit)
  }

  package func lines(for passages: [Passage]) -> [Line] {
    passages.flatMap(lines(for:))
  }

  private func lines(for passage: Passage) -> [Line] {
    switch passage {
    case .heading(let text): Line.wrapping(text, .bold, width: width)
    case .paragraph(let text): Line.wrapping(text, width: width)
    case .rows(let rows): lines(forRows: rows)
    case .definitions(let rows): rows.flatMap { lines(defining: $0[0], as: $0[1]) }
    case .example(let text): [Line("Example: ", .dim) + Line(text)]
    case .task(let text): Line.wrapping(text, .bold, after: Line("Task: ", .yellow), width: width)
    case .success(let text): Line.wrapping(text, .green, width: width)
    case .verbatim(let text): [Line(text)]
    }
  }

  /// Each row is a term and its meaning, side by side.
  private func lines(forRows rows: [[String]]) -> [Line] {
    let terms = rows.map { Line($0[0], .bold) }
    let termWidth = terms.map(\.width).max() ?? 0
    return zip(terms, rows).flatMap { term, row in
      let lead = Self.margin + term.padded(to: termWidth) + Self.margin
      return Line.wrapping(row[1], after: lead, width: width)
    }
  }

  private func lines(defining term: String, as meaning: String) -> [Line] {
    [Line("  " + term, .cyan)] + Line.wrapping(meaning, after: Self.definitionMargin, width: width)
  }
}
