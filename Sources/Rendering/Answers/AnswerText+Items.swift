import BatchUpdates
import CollectionKit
import Reports

// What `items` and `cells` print.
extension AnswerText {
  /// In a list that was cut, a section past this many is shown only if it has ids to show.
  private static let sectionLimit: Int = 200
  private static let sectionNameWidth: Int = 24
  private static let cellIDWidth: Int = 20
  private static let cellTextWidth: Int = 24
  /// The most cells of the reuse pool to name.
  private static let poolLimit: Int = 12
  private static let adviceOnCuts: String = "--json is never cut."

  private static let cellColumns: [Table.Column] = [
    .untitled, .text("path"), .text("shows"), .numbers("reused"), .text("text"), .untitled,
  ]

  /// `view` is nil if the view agrees with the model.
  func itemLines(model: Listing, view: Listing?) -> [Line] {
    guard let view else { return itemLines(for: model, label: "") }
    return itemLines(for: model, label: "model ") + itemLines(for: view, label: "view  ")
  }

  func cellLines(for cells: [CellRecord], total: Int) -> [Line] {
    let rows = cells.map { cell in
      [
        Line("cell \(cell.number)"),
        Line(cell.path.description),
        Line(cell.id.shortened(to: Self.cellIDWidth)),
        Line(String(cell.timesReused)),
        Line(cell.text?.shortened(to: Self.cellTextWidth).quoted ?? ""),
        Line(cell.staleness ?? "", .yellow),
      ]
    }
    let table = Table(columns: Self.cellColumns, rows: rows)
    return table.lines + omissionLines(shown: cells.count, of: total, advice: Self.adviceOnCuts)
  }

  /// `pool` holds the numbers of the waiting cells, the next to be reused first.
  func reuseLines(made: Int, onScreen: Int, pool: [Int]) -> [Line] {
    var text = "\(made.counting("cell")) made: \(onScreen) on screen"
    text += ", \(pool.count) in the reuse pool"
    if !pool.isEmpty {
      text += ", next first: " + pool.prefix(Self.poolLimit).map(String.init).joined(separator: " ")
    }
    if pool.count > Self.poolLimit { text += " ..." }
    return Line.wrapping(text, width: style.width)
  }

  private func itemLines(for listing: Listing, label: String) -> [Line] {
    guard !listing.counts.isEmpty else { return [Line("  " + label, .dim) + Line("no sections")] }

    let reachesLastItem = listing.counts.last == listing.ids.last?.count
    let sections = listing.counts.indices.filter { section in
      reachesLastItem || section < Self.sectionLimit || !listing.ids[section].isEmpty
    }
    let lines = sections.flatMap { itemLines(forSection: $0, of: listing, label: label) }

    let shown = listing.ids.map(\.count).reduce(0, +)
    let total = listing.counts.reduce(0, +)
    return lines + omissionLines(shown: shown, of: total, advice: Self.adviceOnCuts)
  }

  private func itemLines(forSection section: Int, of listing: Listing, label: String) -> [Line] {
    var title = "\(label)\(section)"
    if let name = listing.names[section] {
      title += " " + name.shortened(to: Self.sectionNameWidth)
    }

    let ids = listing.ids[section].map { $0.contains(" ") ? $0.quoted : $0 }
    let text = listing.counts[section] == 0 ? "(empty)" : ids.joined(separator: " ")
    return Line.wrapping(text, after: Line("  \(title): ", .dim), width: style.width)
  }
}
