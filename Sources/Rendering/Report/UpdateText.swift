import BatchUpdates
import CollectionKit
import Reports

/// What a change did to the items and the cells.
struct UpdateText {
  /// Where the text after a tag such as `cells` starts.
  private static let textColumn: Int = 10
  /// Where a table after a tag starts. Its own margin brings it to `textColumn`.
  private static let tableColumn: Int = 8

  private static let idWidthInTables: Int = 12
  private static let idWidthInCells: Int = 16
  /// How many runs of paths are listed for the cells that came, went or moved.
  private static let cellRunLimit: Int = 3

  let style: Style
  let isFull: Bool

  private var rowLimit: Int { isFull ? 200 : 8 }
  private var updateItemLimit: Int { isFull ? 1000 : 12 }

  func lines(for report: Report) -> [Line] {
    var lines = report.updates.flatMap { updateItemLines(for: $0) + mapLines(for: $0) }
    if !report.updates.isEmpty { lines += motionLines(for: report.motions) }
    if let cells = report.cells { lines += cellLines(for: cells) }
    return lines
  }

  /// The first rows of `total`, with the tag beside the first.
  private func table(tagged tag: String, rows: [[Line]], of total: Int) -> [Line] {
    var lines = Table(rows: rows).lines
    if total > rows.count { lines.append(Line("  ... \(total - rows.count) more", .dim)) }

    return lines.enumerated().map { index, line in
      let lead = index == 0 ? Line("  " + tag, .dim) : Line()
      return lead.padded(to: Self.tableColumn) + line
    }
  }

  // MARK: The update items that the layout got

  private func updateItemLines(for summary: UpdateSummary) -> [Line] {
    let shown = summary.items.prefix(updateItemLimit)
    var list = shown.joined(separator: ", ")
    if shown.isEmpty {
      list = "none"
    } else if summary.itemCount > shown.count {
      list += ", ... \(summary.itemCount - shown.count) more"
    }
    return Line.wrapping(list, after: Line("  updates ", .dim), width: style.width)
  }

  // MARK: Where each item went

  private func mapLines(for summary: UpdateSummary) -> [Line] {
    let rows = summary.runs.prefix(rowLimit).map(row(for:))
    let lines = table(tagged: "map", rows: rows, of: summary.runs.count)
    if summary.isComplete { return lines }

    let indent = String(repeating: " ", count: Self.textColumn)
    return lines + [Line(indent + "(only the items on screen or named)", .dim)]
  }

  private func row(for run: UpdateSummary.Run) -> [Line] {
    func range(from first: ItemPath) -> String {
      // A section is always a run of one, and its path has no item to count from.
      if run.count == 1 { return first.description }
      let last = ItemPath(first.section, first.item + run.count - 1)
      return "\(first)..\(last)"
    }
    let source = run.from.map(range(from:)) ?? "new"
    let destination = run.to.map(range(from:)) ?? "deleted"

    var ids = run.ids.map { $0.shortened(to: Self.idWidthInTables) }
    if !ids.isEmpty, ids.count < run.count { ids.append("...") }

    return [Line(source), Line("-> " + destination), Line(ids.joined(separator: " "), .dim)]
  }

  // MARK: The animation

  private func motionLines(for motions: [MotionRecord]) -> [Line] {
    let changing = motions.filter { Self.pose(of: $0.initial) != Self.pose(of: $0.final) }

    // The views that come and go are listed first, as they say more than those that only shift.
    let ordered = changing.filter(\.comesOrGoes) + changing.filter { !$0.comesOrGoes }
    return table(tagged: "attrs", rows: ordered.prefix(rowLimit).map(row(for:)), of: ordered.count)
  }

  private func row(for motion: MotionRecord) -> [Line] {
    let element = motion.initial ?? motion.final
    let key = motion.destination ?? motion.source
    let name = element?.id?.shortened(to: Self.idWidthInTables) ?? key?.description ?? ""
    return [
      Line(name, element?.ink ?? .plain),
      Line("initial ", .dim) + Line(Self.pose(of: motion.initial)),
      Line("final ", .dim) + Line(Self.pose(of: motion.final)),
    ]
  }

  /// The frame, and the alpha if it is not 1.
  private static func pose(of element: Element?) -> String {
    guard let element else { return "nil" }
    if element.alpha == 1 { return element.frame.spelled }
    return "\(element.frame.spelled) alpha \(element.alpha.spelled)"
  }

  // MARK: The cells that came, went and moved

  private func cellLines(for cells: CellChanges) -> [Line] {
    var phrases: [Line] = []
    if cells.appeared.count > 0 {
      let text = "+ \(Self.list(cells.appeared)) (\(Self.origins(of: cells)))"
      phrases.append(Line(text, .green))
    }
    if cells.left.count > 0 { phrases.append(Line("- \(Self.list(cells.left))", .red)) }
    if cells.moved.count > 0 { phrases.append(Line("moved \(Self.list(cells.moved))")) }

    let tag = Line("  cells", .dim).padded(to: Self.textColumn)
    return Line.flowing(phrases, after: tag, width: style.width)
  }

  private static func list(_ group: CellChanges.Group) -> String {
    let ids = group.ids.map { $0.shortened(to: idWidthInCells) }
    return ([group.paths.listed(limit: cellRunLimit)] + ids).joined(separator: " ")
  }

  /// Where the cells that appeared came from: `2 reused, 1 new`.
  private static func origins(of cells: CellChanges) -> String {
    let newCount = cells.appeared.count - cells.reusedCount
    var origins: [String] = []
    if cells.reusedCount > 0 { origins.append("\(cells.reusedCount) reused") }
    if newCount > 0 { origins.append("\(newCount) new") }
    return origins.joined(separator: ", ")
  }
}

extension MotionRecord {
  fileprivate var comesOrGoes: Bool { source == nil || destination == nil }
}
