import CollectionKit
import Reports

/// A whole session as one web page that needs no network.
///
/// Texts, ids and placed frames are each stored once, and a step lists them as runs of indexes. A scroll or an insert
/// then costs a few bytes, however many cells it moves.
package struct SessionPage {
  private struct Pool {
    private var indexes: [String: Int] = [:]
    private(set) var values: [JSON] = []

    mutating func index(of value: JSON) -> Int {
      let key: String = value.serialized
      if let known = indexes[key] { return known }
      indexes[key] = values.count
      values.append(value)
      return values.count - 1
    }
  }

  /// More views than this in one step could not be told apart.
  private static let viewLimit: Int = 600
  private static let lineLimit: Int = 60

  private var lines: Pool = Pool()
  private var items: Pool = Pool()
  private var slots: Pool = Pool()
  private var steps: [JSON] = []
  private var previous: [String: Element] = [:]

  package init() {}

  package mutating func add(source: [String], report: Report, scene: Scene) {
    var style: Style = Style()
    style.width = 76
    var told: Report = report
    if case .picture = told.answer { told.answer = nil }
    let text: [Line] = ReportText(style: style, detail: .brief).lines(for: told, source: source)
    let shown: [String] =
      text.prefix(Self.lineLimit).map(\.plainText)
      + (text.count > Self.lineLimit ? ["... \(text.count - Self.lineLimit) more lines"] : [])

    let elements: [Element] = Array(
      scene.elements.filter { !$0.isHidden && $0.frame.hasFiniteEdges }.prefix(Self.viewLimit))
    let current: [String: Element] = Dictionary(elements.map { ($0.name, $0) }) { first, _ in first }
    // Only what the page could not work out for itself: a start other than the old frame, and the end of what leaves.
    var (starts, ends): ([JSON], [JSON]) = ([], [])
    for motion in report.motions.prefix(Self.viewLimit) {
      if let initial = motion.initial, motion.destination != nil, current[initial.name] != nil,
        previous[initial.name]?.pose != initial.pose
      {
        starts.append(JSON([item(initial), slot(initial)]))
      }
      if let final = motion.final, previous[final.name] != nil, current[final.name] == nil {
        ends.append(JSON([item(final), slot(final)]))
      }
    }
    previous = current

    let severity: String? = report.diagnostics.isEmpty ? nil : report.isOK ? "warning" : "failure"
    let command: String = source.prefix(Self.lineLimit).map { $0.shortened(to: 200) }.joined(separator: "\n")
    let frame: [JSON] = [
      JSON(scene.bounds), JSON(scene.contentSize), JSON(scene.safeArea), scene.queriedRect.map(JSON.init) ?? .null,
      .text(scene.layoutName),
    ]
    steps.append(
      JSON([
        "c": JSON(lines.index(of: .text(command))), "o": Self.runs(shown.map { lines.index(of: .text($0)) }),
        "v": JSON(lines.index(of: .list(frame))),
        "i": Self.runs(elements.map { item($0) }), "s": Self.runs(elements.map { slot($0) }),
        "d": severity.map(JSON.text),
        "from": starts.isEmpty ? nil : .list(starts), "to": ends.isEmpty ? nil : .list(ends),
        "more": scene.elements.count > Self.viewLimit ? JSON(scene.elements.count - Self.viewLimit) : nil,
      ]))
  }

  package var html: String {
    let data: JSON = JSON([
      "lines": .list(lines.values), "items": .list(items.values), "slots": .list(slots.values), "steps": .list(steps),
      "hues": JSON(Figure.hues),
    ])
    // With no `<` in it, no text can end the script element.
    return PageTemplate.page(data: data.serialized.replacingOccurrences(of: "<", with: "\\u003c", options: .literal))
  }

  private mutating func item(_ element: Element) -> Int {
    let kind: Int = Int(element.key.category.rawValue)
    return items.index(
      of: .list([
        .text(element.id?.shortened(to: 60) ?? element.key.description.printable), JSON(kind),
        JSON(Ink.hue(of: element.identity ?? 0)), .text(element.text?.shortened(to: 120) ?? ""),
      ]))
  }

  private mutating func slot(_ element: Element) -> Int {
    let pose: [CGFloat] = element.pose.map { $0.isFinite ? ($0 * 1000).rounded() / 1000 : 0 }
    return slots.index(
      of: .list([
        .text(element.key.isCell ? element.key.description : ""), JSON(element.zIndex),
        JSON(element.isSelected ? 1 : 0), JSON(pose),
      ]))
  }

  /// Pairs of a first index and a length.
  private static func runs(_ indexes: [Int]) -> JSON {
    var runs: [Int] = []
    for index in indexes {
      if runs.count > 1, runs[runs.count - 2] + runs[runs.count - 1] == index {
        runs[runs.count - 1] += 1
      } else {
        runs += [index, 1]
      }
    }
    return JSON(runs)
  }
}

extension Element {
  fileprivate var name: String { id.map { "cell " + $0 } ?? key.description }

  /// Centre, size and alpha, then the transform if there is one.
  fileprivate var pose: [CGFloat] {
    let own: CGSize = size ?? frame.size
    return [frame.midpoint.x, frame.midpoint.y, own.width, own.height, alpha] + (transform ?? [])
  }
}
