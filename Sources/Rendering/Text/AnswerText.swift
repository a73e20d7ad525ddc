import BatchUpdates
import CollectionKit
import Reports

/// The answer to a question, as text.
struct AnswerText {
  let style: Style

  func lines(for answer: Answer) -> [Line] {
    switch answer {
    case .attributes(let elements, let total): lines(for: elements, total: total)
    case .picture(let scene, let ascii): Picture(scene, style: style, isASCII: ascii || style.isASCII).lines
    case .state(let state): lines(for: state)
    case .items(let model, nil): lines(for: model, label: "")
    case .items(let model, let view?): lines(for: model, label: "model ") + lines(for: view, label: "view  ")
    case .cells(let cells, let total, let pool, let made): lines(for: cells, total: total, pool: pool, made: made)
    case .stats(let tallies): lines(for: tallies)
    case .settings(let settings):
      table(["", "", ""], settings.map { [Line($0.owner, .dim), Line($0.name), Line($0.value, .bold)] })
    case .layouts(let current): layouts(current: current)
    case .source(let text):
      text.split(separator: "\n", omittingEmptySubsequences: false).dropLast().map { Line(String($0)) }
    case .derivation(let title, let derivation): lines(for: derivation, title: title)
    case .batches(_, let swift?):
      swift.split(separator: "\n").map { Line(String($0), $0.contains("// ") && !$0.contains("\"") ? .dim : .plain) }
    case .batches(let batches, nil):
      batches.isEmpty
        ? [Line("No difference.")]
        : DiagnosticText.listing(batches.flatMap { ["batch"] + $0 + ["end"] }, limit: 200, indent: 2)
    case .explanation(let explanation): lines(for: explanation)
    case .audit(let summary, let script):
      Line.wrapping(summary, width: style.width) + DiagnosticText.listing(script ?? [])
    case .passages(let passages): PassageText(style: style).lines(for: passages)
    case .vocabulary: []
    }
  }

  private func table(_ headings: [String], numeric: Set<Int> = [], _ rows: [[Line]]) -> [Line] {
    var table: Table = Table(headings, numeric: numeric)
    for row in rows { table.add(row) }
    return table.lines
  }

  private func cut(_ shown: Int, of total: Int, _ advice: String) -> [Line] {
    shown < total
      ? Line.wrapping("... \(total - shown) more. \(advice)", .dim, after: Line("  "), width: style.width) : []
  }

  private func lines(for elements: [Element], total: Int) -> [Line] {
    let rows: [[Line]] = elements.map { element in
      let notes: [String?] = [
        element.zIndex == 0 ? nil : "z \(element.zIndex)", element.alpha == 1 ? nil : "alpha \(element.alpha.spelled)",
        element.isHidden ? "hidden" : nil, element.transformNote, element.isSelected ? "selected" : nil,
        element.text.map { $0.shortened(to: 20).quoted }, element.isTruncated ? "truncated" : nil,
      ]
      let frame: CGRect = element.frame
      return [
        Line(element.key.description),
        Line(element.id?.shortened(to: 20) ?? "", element.identity.map(Ink.item) ?? .plain),
      ]
        + [frame.origin.x, frame.origin.y, frame.size.width, frame.size.height].map { Line($0.spelled) }
        + [Line(notes.compactMap { $0 }.joined(separator: ", "), .dim)]
    }
    return
      (total == 0
      ? [Line("No attributes.")]
      : table(["path", "id", "x", "y", "width", "height", ""], numeric: [2, 3, 4, 5], rows))
      + cut(elements.count, of: total, "Ask for a range or a rect, or use --json, which is never cut.")
  }

  private func lines(for state: ViewState) -> [Line] {
    func counts(_ values: [Int]) -> String {
      values.isEmpty
        ? "none"
        : values.prefix(16).map(String.init).joined(separator: " ")
          + (values.count > 16 ? " ... (\(values.count) sections)" : "")
    }
    var rows: [(String, String)] = [
      ("layout", state.layout),
      (
        "device",
        "\(state.device), \(state.isLandscape ? "landscape" : "portrait"), scale \(state.scale.spelled), iOS \(state.version)"
      ),
      ("bounds", state.bounds.spelled), ("content", state.contentSize.spelled), ("safe area", state.safeArea.spelled),
      ("adjusted inset", state.adjustedInset.spelled), ("cached rect", state.coveredRect?.spelled ?? "none"),
      (
        "counts",
        counts(state.counts)
          + (state.counts == state.modelCounts ? "" : "   (the model has \(counts(state.modelCounts)))")
      ),
      ("visible", state.status.visible.listed()),
    ]
    if !state.status.selected.isEmpty { rows.append(("selected", state.status.selected.listed())) }
    rows += state.status.readings.map { ($0.name, $0.value.spelled) }
    return table(["", ""], rows.map { [Line($0.0, .dim), Line($0.1)] })
  }

  private func lines(for listing: Listing, label: String) -> [Line] {
    guard !listing.counts.isEmpty else { return [Line("  " + label, .dim) + Line("no sections")] }
    let shown: [Int] = listing.counts.indices.filter { $0 < 200 || !listing.ids[$0].isEmpty || listing.isComplete }
    let lines: [Line] = shown.flatMap { section -> [Line] in
      let lead: Line = Line(
        "  \(label)\(section)\(listing.names[section].map { " " + $0.shortened(to: 24) } ?? ""): ", .dim)
      let text: String =
        listing.counts[section] == 0
        ? "(empty)" : listing.ids[section].map { $0.contains(" ") ? $0.quoted : $0 }.joined(separator: " ")
      return Line.wrapping(text, after: lead, width: style.width)
    }
    return lines + cut(listing.ids.reduce(0) { $0 + $1.count }, of: listing.counts.reduce(0, +), "--json is never cut.")
  }

  private func lines(for cells: [CellRecord], total: Int, pool: [Int], made: Int) -> [Line] {
    let rows: [[Line]] = cells.map {
      [
        Line("cell \($0.number)"), Line($0.path.description), Line($0.id.shortened(to: 20)),
        Line(String($0.timesReused)),
        Line($0.text?.shortened(to: 24).quoted ?? ""), Line($0.staleness ?? "", .yellow),
      ]
    }
    let waiting: String =
      pool.isEmpty
      ? ""
      : ", next first: " + pool.prefix(12).map(String.init).joined(separator: " ") + (pool.count > 12 ? " ..." : "")
    return table(["", "path", "shows", "reused", "text", ""], numeric: [3], rows)
      + cut(cells.count, of: total, "--json is never cut.")
      + Line.wrapping(
        "\(made.counting("cell")) made: \(total) on screen, \(pool.count) in the reuse pool\(waiting)",
        width: style.width)
  }

  private func lines(for tallies: [Tally]) -> [Line] {
    guard !tallies.isEmpty else { return [Line("No calls yet.")] }
    return table(
      ["last", "total", "", ""], numeric: [0, 1],
      tallies.map { [Line(String($0.last)), Line(String($0.total)), Line($0.receiver, .dim), Line($0.name)] })
  }

  private func layouts(current: String) -> [Line] {
    let builtIn: [(String, String)] = TeachingLayout.allCases.map { ($0.rawValue, $0.summary) }
    let loaded: [(String, String)] =
      TeachingLayout(rawValue: current) == nil ? [(current, "your own, loaded from Swift")] : []
    return table(
      ["", "", ""],
      (builtIn + loaded).map { [Line($0.0 == current ? "*" : "", .green), Line($0.0, .bold), Line($0.1)] })
  }

  private func lines(for derivation: Derivation, title: String) -> [Line] {
    Line.wrapping(title + ".", .bold, width: style.width)
      + derivation.steps.flatMap {
        Line.wrapping(
          $0.text + ($0.evidence.map { " [\($0.rawValue)]" } ?? ""), after: Line("  - ", .dim), width: style.width)
      }
  }

  private func lines(for explanation: LogExplanation) -> [Line] {
    func section(_ title: String, _ paragraphs: [String]) -> [Line] {
      paragraphs.isEmpty
        ? []
        : [Line(title, .bold)] + paragraphs.flatMap { Line.wrapping($0, after: Line("  - ", .dim), width: style.width) }
    }
    return section("What happened [\(explanation.code.rawValue)]", explanation.happened)
      + section("Likely causes", explanation.causes)
      + (explanation.script.map {
        [Line("The smallest script that raises it", .bold)] + DiagnosticText.listing($0, indent: 2)
      } ?? [])
      + section("What was invented", explanation.invented)
  }
}

extension Listing {
  fileprivate var isComplete: Bool { counts.last == ids.last?.count }
}

extension Element {
  /// What the transform does, as a turn and a scale.
  fileprivate var transformNote: String? {
    guard let m = transform else { return nil }
    let angle: CGFloat = atan2(m[1], m[0]) * 180 / .pi
    let scales: [String] = [hypot(m[0], m[1]).spelled, hypot(m[2], m[3]).spelled]
    let parts: [String] =
      (angle.spelled == "0" ? [] : ["turned \(angle.spelled)"])
      + (scales == ["1", "1"] ? [] : ["scaled " + (scales[0] == scales[1] ? scales[0] : scales.joined(separator: "x"))])
    return parts.isEmpty ? "transformed" : parts.joined(separator: ", ")
  }
}
