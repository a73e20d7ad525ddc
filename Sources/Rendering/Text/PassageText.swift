import Reports

/// Help and lessons, fitted to the width.
package struct PassageText {
  let style: Style

  package init(style: Style) { self.style = style }

  /// Long lines of prose are hard to read, however wide the terminal.
  private var width: Int { min(style.width, 100) }

  package func lines(for passages: [Passage]) -> [Line] { passages.flatMap(lines(for:)) }

  private func lines(for passage: Passage) -> [Line] {
    switch passage {
    case .heading(let text): return Line.wrapping(text, .bold, width: width)
    case .paragraph(let text): return Line.wrapping(text, width: width)
    case .rows(let rows):
      let column: Int = rows.map { Line($0[0]).width }.max() ?? 0
      return rows.flatMap {
        Line.wrapping($0[1], after: Line("  ") + Line($0[0], .bold).padded(to: column + 2), width: width)
      }
    case .definitions(let rows):
      return rows.flatMap { [Line("  " + $0[0], .cyan)] + Line.wrapping($0[1], after: Line("      "), width: width) }
    case .example(let text): return [Line("Example: ", .dim) + Line(text)]
    case .task(let text): return Line.wrapping(text, .bold, after: Line("Task: ", .yellow), width: width)
    case .success(let text): return Line.wrapping(text, .green, width: width)
    case .verbatim(let text): return [Line(text)]
    }
  }
}
