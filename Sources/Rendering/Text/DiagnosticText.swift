import CollectionKit
import Foundation
import Reports

/// A diagnostic in the manner of a compiler's: the phrase, the place with a caret, the reason and the fix.
struct DiagnosticText {
  let style: Style
  /// The lines of the command.
  let source: [String]

  func lines(for diagnostic: Diagnostic) -> [Line] {
    // The message is never wrapped, so that it can be searched for.
    let message: [String] = diagnostic.message.components(separatedBy: "\n").map {
      $0.replacingOccurrences(of: "\t", with: "    ")
    }
    var lines: [Line] = message.map { Line($0.count > 4000 ? $0.prefix(4000) + "..." : $0) }
    lines[0] = Line("\(diagnostic.severity.rawValue): ", diagnostic.isFailure ? .red : .yellow) + lines[0]
    if ![.syntax, .unknownCommand, .expectation].contains(diagnostic.code) {
      lines[lines.count - 1] += Line(" [\(diagnostic.code.rawValue)]", .dim)
    }
    if lines.count > 40 {
      lines = lines.prefix(30) + [Line("    ... \(lines.count - 35) more lines", .dim)] + lines.suffix(5)
    }

    lines += caret(for: diagnostic) + marks(diagnostic.marks)
    if let suggestion = diagnostic.suggestion {
      lines.append(Line("  did you mean ") + Line(suggestion.quotedIfOdd, .bold) + Line("?"))
    }
    for paragraph in diagnostic.why {
      lines +=
        paragraph.contains("\n")
        ? paragraph.components(separatedBy: "\n").map { Line("  " + $0) }
        : Line.wrapping(paragraph, after: Line("  "), width: style.width)
    }
    if let script = diagnostic.script {
      lines += [Line("  To see it in a new session:", .dim)] + Self.listing(script, limit: 24)
    }
    if let fix = diagnostic.fix {
      lines += Line.wrapping(
        "\(diagnostic.advice ?? "this passes"). Type `fix` to run:", after: Line("fix: ", .green), width: style.width)
      lines += Self.listing(fix, limit: 24)
    }
    return lines
  }

  /// Commands, with the insides of blocks indented.
  static func listing(_ commands: [String], limit: Int = .max, indent: Int = 4) -> [Line] {
    var depth: Int = 0
    let lines: [Line] = commands.prefix(limit).map { command in
      if command == "end" { depth = max(0, depth - 1) }
      defer { if command.hasPrefix("batch") || command == "runloop" { depth += 1 } }
      return Line().padded(to: indent + 2 * depth) + Line(command, .cyan)
    }
    return lines
      + (commands.count > limit
        ? [Line("    ... \(commands.count - limit) more lines; --json has them all", .dim)] : [])
  }

  private func caret(for diagnostic: Diagnostic) -> [Line] {
    let row: String? = source.indices.contains(diagnostic.blockLine ?? 0) ? source[diagnostic.blockLine ?? 0] : nil
    let gutter: String = diagnostic.blockLine.map { "  \($0) | " } ?? "  "
    guard let place = diagnostic.place ?? row.flatMap({ Self.locate(diagnostic.subject, in: $0) }) else {
      return diagnostic.blockLine == nil ? [] : [Line(gutter, .dim) + Line(row?.shortened(to: 70) ?? "")]
    }
    let scalars: [Unicode.Scalar] = Array(place.text.unicodeScalars) + [" ", " "]
    func text(_ range: Range<Int>) -> String {
      String(String.UnicodeScalarView(scalars[range.clamped(to: scalars.indices)])).printable
    }
    let start: Int = max(0, place.columns.lowerBound - 40)
    let before: String = (start > 0 ? "..." : "") + text(start..<place.columns.lowerBound)
    let word: String = text(place.columns.prefix(60))
    let after: String = text(place.columns.prefix(60).upperBound..<place.columns.upperBound + 100).shortened(
      to: max(8, style.width - 8 - before.columns - word.columns))
    let pointer: String = "^" + String(repeating: "~", count: max(0, word.columns - 1))
    return [
      Line(gutter, .dim) + Line(before + word + after),
      Line().padded(to: gutter.count + before.columns) + Line(pointer, .green),
    ]
  }

  /// The first whole word after the command's name that is `subject`.
  private static func locate(_ subject: String?, in text: String) -> Diagnostic.Place? {
    guard let word = subject.map({ Array($0.unicodeScalars) }), !word.isEmpty, word.count < 200,
      text.utf8.count < 100_000
    else { return nil }
    let scalars: [Unicode.Scalar] = Array(text.unicodeScalars) + [" "]
    let start: Int? = scalars.indices.dropFirst().first {
      " \"".unicodeScalars.contains(scalars[$0 - 1]) && scalars[$0...].starts(with: word)
        && $0 + word.count < scalars.count
        && " \"".unicodeScalars.contains(scalars[$0 + word.count])
    }
    return start.map { Diagnostic.Place(text: text, columns: $0..<$0 + word.count) }
  }

  private func marks(_ marks: [Diagnostic.Mark]) -> [Line] {
    let gutter: Int = marks.map { String($0.line).count }.max() ?? 0
    let column: Int = marks.map { $0.text.printable.columns }.max() ?? 0
    return marks.flatMap { mark -> [Line] in
      let number: Line = Line(
        "  " + String(repeating: " ", count: gutter - String(mark.line).count) + "\(mark.line) | ", .dim)
      guard !mark.note.isEmpty else { return [number + Line(mark.text, .bold)] }
      return Line.wrapping(mark.note, after: number + Line(mark.text, .bold).padded(to: column + 3), width: style.width)
    }
  }
}
