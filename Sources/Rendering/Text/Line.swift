import CollectionKit
import Reports

/// How output is to look.
package struct Style: Sendable {
  package var width: Int = 80
  /// The most rows that a picture may take.
  package var pictureRows: Int = 38
  package var usesColor: Bool = false
  package var isASCII: Bool = false

  /// The default is what transcripts are recorded in.
  package init() {}
}

package enum Ink: Equatable, Sendable {
  case plain, dim, bold, red, yellow, green, cyan
  /// The colour that follows an item, by its identity.
  case item(Int)

  private static let palette: [Int] = [33, 208, 35, 170, 178, 37, 167, 99, 106, 205, 67]

  static func hue(of identity: Int) -> Int { identity % palette.count }

  fileprivate var code: String {
    switch self {
    case .plain: "0"
    case .dim: "2"
    case .bold: "1"
    case .red: "1;31"
    case .yellow: "1;33"
    case .green: "32"
    case .cyan: "36"
    case .item(let identity): "38;5;\(Self.palette[Self.hue(of: identity)])"
    }
  }
}

/// One line of output. All text is made printable as it goes in, so nothing that a user wrote can steer the terminal.
package struct Line: Sendable {
  private var spans: [(text: String, ink: Ink)] = []
  package private(set) var width: Int = 0

  package init(_ text: String = "", _ ink: Ink = .plain) {
    if !text.isEmpty { append(text.printable, ink) }
  }

  private mutating func append(_ text: String, _ ink: Ink) {
    if spans.last?.ink == ink { spans[spans.count - 1].text += text } else { spans.append((text, ink)) }
    width += text.columns
  }

  mutating func pad(by columns: Int) {
    if columns > 0 { append(String(repeating: " ", count: columns), .plain) }
  }
  package var plainText: String { rendered(inColor: false) }

  package static func + (left: Line, right: Line) -> Line {
    var line: Line = left
    line += right
    return line
  }

  package static func += (left: inout Line, right: Line) {
    for (text, ink) in right.spans { left.append(text, ink) }
  }

  package func padded(to columns: Int) -> Line { self + Line(String(repeating: " ", count: max(0, columns - width))) }

  /// Cut to fit, so that it cannot wrap.
  package func clipped(to columns: Int) -> Line {
    var (line, room): (Line, Int) = (Line(), columns)
    for (text, ink) in spans where room > 0 {
      let kept: String = text.fitted(to: room)
      line.append(kept, ink)
      room -= kept == text ? kept.columns : room
    }
    return line
  }

  /// Without trailing spaces.
  package func rendered(inColor: Bool) -> String {
    var text: String = ""
    for (piece, ink) in spans { text += inColor && ink != .plain ? "\u{1B}[\(ink.code)m\(piece)\u{1B}[0m" : piece }
    while text.utf8.last == 32 { text.unicodeScalars.removeLast() }
    return text
  }

  /// `text` after `lead`, wrapped at spaces, with later lines indented to match unless told otherwise.
  package static func wrapping(
    _ text: String, _ ink: Ink = .plain, after lead: Line = Line(), indent: Int? = nil, width: Int
  ) -> [Line] {
    let margin: Int = indent ?? lead.width
    guard lead.width + text.utf8.count > width else { return [lead + Line(text, ink)] }
    var rows: [String] = [""]
    var used: Int = lead.width
    for word in text.printable.split(separator: " ").map(String.init) {
      let columns: Int = word.columns
      if !rows[rows.count - 1].isEmpty, used + 1 + columns > width {
        rows.append("")
        used = margin
      }
      used += (rows[rows.count - 1].isEmpty ? 0 : 1) + columns
      rows[rows.count - 1] += (rows[rows.count - 1].isEmpty ? "" : " ") + word
    }
    return rows.enumerated().map { ($0.offset == 0 ? lead : Line().padded(to: margin)) + Line($0.element, ink) }
  }
}

extension String {
  /// The start of it that takes at most that many columns.
  func fitted(to columns: Int) -> String {
    var room: Int = columns
    return String(
      prefix {
        room -= $0.columns
        return room >= 0
      })
  }

  func shortened(to limit: Int) -> String {
    let text: String = String(prefix(limit + 1)).printable
    return text.columns <= limit ? text : text.fitted(to: limit - 3) + "..."
  }
}
