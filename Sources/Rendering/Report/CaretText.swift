import CollectionKit
import Reports

/// The line that a diagnostic is about, with `^~~` under the word at fault.
struct CaretText {
  // A long line is shown only around the word. These count Unicode scalars.
  private static let contextBefore: Int = 40
  private static let wordLimit: Int = 60
  private static let contextAfter: Int = 100

  /// The columns kept free for the gutter.
  private static let gutterAllowance: Int = 8
  /// The fewest columns to show after the word, however narrow the terminal.
  private static let shortestTail: Int = 8
  /// The most columns of a line that has no word to point at.
  private static let wholeLineWidth: Int = 70

  // Past these sizes, searching a line for the subject could be slow.
  private static let subjectLengthLimit: Int = 200
  private static let searchedByteLimit: Int = 100_000

  let style: Style
  /// The lines of the command.
  let source: [String]

  func lines(for diagnostic: Diagnostic) -> [Line] {
    let index = diagnostic.blockLine ?? 0
    let text = source.indices.contains(index) ? source[index] : ""
    let gutter = Line(diagnostic.blockLine.map { "  \($0) | " } ?? "  ", .dim)

    if let place = diagnostic.place ?? Self.place(of: diagnostic.subject, in: text) {
      return lines(pointingAt: place, after: gutter)
    }
    guard diagnostic.blockLine != nil else { return [] }
    return [gutter + Line(text.shortened(to: Self.wholeLineWidth))]
  }

  private func lines(pointingAt place: Diagnostic.Place, after gutter: Line) -> [Line] {
    // The place of a missing word lies past the end of the text.
    let scalars = Array((place.text + "  ").unicodeScalars)
    func text(in range: Range<Int>) -> String {
      String(String.UnicodeScalarView(scalars[range.clamped(to: scalars.indices)])).printable
    }

    let start = max(0, place.columns.lowerBound - Self.contextBefore)
    let head = (start > 0 ? "..." : "") + text(in: start..<place.columns.lowerBound)

    let wordColumns = place.columns.prefix(Self.wordLimit)
    let word = text(in: wordColumns)

    let room = style.width - Self.gutterAllowance - head.columns - word.columns
    let tail = text(in: wordColumns.upperBound..<place.columns.upperBound + Self.contextAfter)
      .shortened(to: max(Self.shortestTail, room))

    let caret = "^" + String(repeating: "~", count: max(0, word.columns - 1))
    return [
      gutter + Line(head + word + tail),
      Line(indent: gutter.width + head.columns) + Line(caret, .green),
    ]
  }

  /// The first whole word after the command's name that is `subject`.
  private static func place(of subject: String?, in text: String) -> Diagnostic.Place? {
    guard let subject, text.utf8.count < searchedByteLimit else { return nil }
    let word = Array(subject.unicodeScalars)
    guard (1..<subjectLengthLimit).contains(word.count) else { return nil }

    let scalars = Array(text.unicodeScalars)
    func isBoundary(_ index: Int) -> Bool {
      index == scalars.count || scalars[index] == " " || scalars[index] == "\""
    }
    let start = scalars.indices.dropFirst().first { index in
      guard scalars[index...].starts(with: word) else { return false }
      return isBoundary(index - 1) && isBoundary(index + word.count)
    }
    return start.map { Diagnostic.Place(text: text, columns: $0..<$0 + word.count) }
  }
}
