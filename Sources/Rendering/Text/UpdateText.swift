import BatchUpdates
import CollectionKit
import Reports

/// What a change did to the items and the cells.
struct UpdateText {
  let style: Style
  let isFull: Bool

  private var limit: Int { isFull ? 200 : 8 }

  func lines(for report: Report) -> [Line] {
    report.updates.flatMap(lines(for:)) + (report.updates.isEmpty ? [] : lines(for: report.motions))
      + (report.cells.map(lines(for:)) ?? [])
  }

  private func block(_ tag: String, _ rows: [Line], of total: Int) -> [Line] {
    let more: [Line] = total > rows.count ? [Line("  ... \(total - rows.count) more", .dim)] : []
    return (rows + more).enumerated().map { Line($0.offset == 0 ? "  " + tag : "", .dim).padded(to: 8) + $0.element }
  }

  private func lines(for summary: UpdateSummary) -> [Line] {
    func span(_ start: ItemPath?, _ count: Int, otherwise: String) -> String {
      start.map { count == 1 ? $0.description : "\($0)..\(ItemPath($0.section, $0.item + count - 1))" } ?? otherwise
    }
    var table: Table = Table(["", "", ""])
    for run in summary.runs.prefix(limit) {
      let ids: String =
        run.ids.map { $0.shortened(to: 12) }.joined(separator: " ")
        + (run.ids.count < run.count && !run.ids.isEmpty ? " ..." : "")
      table.add([
        Line(span(run.from, run.count, otherwise: "new")), Line("-> " + span(run.to, run.count, otherwise: "deleted")),
        Line(ids, .dim),
      ])
    }
    let caveat: [Line] = summary.isComplete ? [] : [Line("          (only the items on screen or named)", .dim)]
    let items: [String] = Array(summary.items.prefix(isFull ? 1000 : 12))
    let list: String =
      items.joined(separator: ", ")
      + (summary.itemCount > items.count ? ", ... \(summary.itemCount - items.count) more" : "")
    return Line.wrapping(items.isEmpty ? "none" : list, after: Line("  updates ", .dim), width: style.width)
      + block("map", table.lines, of: summary.runs.count) + caveat
  }

  private func lines(for motions: [MotionRecord]) -> [Line] {
    func describe(_ element: Element?) -> String {
      guard let element else { return "nil" }
      return element.frame.spelled + (element.alpha == 1 ? "" : " alpha \(element.alpha.spelled)")
    }
    let changing: [MotionRecord] = motions.filter { describe($0.initial) != describe($0.final) }
    // Those that come and go say more than those that only shift.
    let ordered: [MotionRecord] =
      changing.filter { $0.source == nil || $0.destination == nil }
      + changing.filter { $0.source != nil && $0.destination != nil }
    var table: Table = Table(["", "", ""])
    for motion in ordered.prefix(limit) {
      let element: Element? = motion.initial ?? motion.final
      let name: String = element?.id?.shortened(to: 12) ?? (motion.destination ?? motion.source)?.description ?? ""
      table.add([
        Line(name, element?.identity.map(Ink.item) ?? .plain), Line("initial ", .dim) + Line(describe(motion.initial)),
        Line("final ", .dim) + Line(describe(motion.final)),
      ])
    }
    return block("attrs", table.lines, of: ordered.count)
  }

  private func lines(for cells: CellChanges) -> [Line] {
    func describe(_ group: CellChanges.Group) -> String {
      group.paths.listed(limit: 3)
        + (group.ids.isEmpty ? "" : " " + group.ids.map { $0.shortened(to: 16) }.joined(separator: " "))
    }
    let made: Int = cells.appeared.count - cells.reusedCount
    let origin: [String] =
      (cells.reusedCount > 0 ? ["\(cells.reusedCount) reused"] : []) + (made > 0 ? ["\(made) new"] : [])
    let parts: [Line] = [
      cells.appeared.count > 0
        ? Line("+ \(describe(cells.appeared)) (\(origin.joined(separator: ", ")))", .green) : nil,
      cells.left.count > 0 ? Line("- \(describe(cells.left))", .red) : nil,
      cells.moved.count > 0 ? Line("moved \(describe(cells.moved))") : nil,
    ].compactMap { $0 }
    return parts.reduce(into: []) { lines, part in
      if let last = lines.last, last.width + 3 + part.width <= style.width {
        lines[lines.count - 1] += Line("   ") + part
      } else {
        lines.append(Line(lines.isEmpty ? "  cells" : "", .dim).padded(to: 10) + part)
      }
    }
  }
}
