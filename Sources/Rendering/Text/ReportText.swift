import BatchUpdates
import CollectionKit
import Reports

/// A report as lines of text.
package struct ReportText {
  package enum Detail: Sendable {
    case none, brief, full
  }

  let style: Style
  let detail: Detail

  package init(style: Style, detail: Detail) {
    self.style = style
    self.detail = detail
  }

  /// `source` is the command's own lines, for pointing into.
  package func lines(for report: Report, source: [String] = []) -> [Line] {
    // The calls of a command that was rolled back are only noise, unless all calls are wanted.
    var lines: [Line] = report.preface.flatMap {
      Line.wrapping(
        String($0.drop { $0 == " " }), after: Line(String($0.prefix { $0 == " " })), indent: 6, width: style.width)
    }
    lines += TraceText(style: style, detail: report.isOK || detail == .full ? detail : .none).lines(for: report.calls)
    lines += report.printed.map(TraceText.printedLines) ?? []
    if detail != .none { lines += UpdateText(style: style, isFull: detail == .full).lines(for: report) }
    let diagnostics: [Line] = report.diagnostics.flatMap { DiagnosticText(style: style, source: source).lines(for: $0) }
    let answer: [Line] = report.answer.map(AnswerText(style: style).lines(for:)) ?? []
    lines += report.notes.flatMap { Line.wrapping($0, width: style.width) }
    if case .batches = report.answer { lines = answer + lines + diagnostics } else { lines += diagnostics + answer }
    if report.wasRefused { lines.append(Line("Nothing changed.", .dim)) }
    return lines + (report.status.map { Self.lines(for: $0, width: style.width) } ?? [])
  }

  static func lines(for status: ViewStatus, width: Int) -> [Line] {
    var parts: [(String, String)] = [
      ("offset", status.offset.spelled), ("content", status.contentSize.spelled),
      ("visible", status.visible.listed(limit: 4)),
    ]
    if !status.selected.isEmpty { parts.append(("selected", status.selected.listed(limit: 3))) }
    parts += status.readings.map { ($0.name, $0.value.spelled) }
    return parts.reduce(into: []) { lines, part in
      let piece: Line = Line(part.0 + " ", .dim) + Line(part.1, .bold)
      if let last = lines.last, last.width + 3 + piece.width <= width {
        lines[lines.count - 1] += Line("   ") + piece
      } else {
        lines.append(piece)
      }
    }
  }
}
