import CollectionKit
import Reports

/// The calls of a report, all of them or only those that tell the story.
struct TraceText {
  private static let briefLimit: Int = 16

  let style: Style
  let detail: ReportText.Detail

  func lines(for calls: [Call]) -> [Line] {
    var lines: [Line] = []
    var (shownCount, omitted): (Int, Int) = (0, 0)
    var previous: TracedMethod?
    for call in calls {
      let isWanted: Bool = detail == .full || (detail == .brief && isTelling(call, after: previous))
      if isWanted, detail == .brief, shownCount >= Self.briefLimit, call.printed == nil {
        omitted += 1
      } else if isWanted || (call.printed != nil && detail != .none) {
        lines += self.lines(for: call)
        shownCount += 1
      }
      lines += call.printed.map(Self.printedLines) ?? []
      if call.depth == 0, call.method.receiver == .layout { previous = call.method }
    }
    return lines + (omitted > 0 ? [Line("  ...     \(omitted) more; `trace full` shows all", .dim)] : [])
  }

  static func printedLines(_ text: String) -> [Line] {
    let rows: [Substring] = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let shown: ArraySlice<Substring> = rows.dropLast(rows.last == "" ? 1 : 0)
    return shown.prefix(40).map { Line("  print   ", .dim) + Line(String($0.prefix(2000)), .green) }
      + (shown.count > 40 ? [Line("  print   ... \(shown.count - 40) more lines", .dim)] : [])
  }

  private func isTelling(_ call: Call, after previous: TracedMethod?) -> Bool {
    switch call.method {
    case .contentSize: previous == .prepare
    case .invalidate: call.depth == 0
    case .shouldInvalidateForPreferred: call.result != .flag(false)
    case .targetOffset: call.result != call.arguments.first
    case .itemAttributes: call.depth == 0 && call.count == 1
    case .contextForBounds, .contextForPreferred, .contextForDrag, .contextForDrop, .initialItem, .finalItem,
      .initialSupplementary,
      .finalSupplementary, .initialDecoration, .finalDecoration, .finalizeBoundsChange, .finalizeTransition,
      .finalizeUpdates,
      .transitionTo, .numberOfSections, .numberOfItems, .cellForItem, .supplementaryView, .willDisplay,
      .didEndDisplaying, .willDisplaySupplementary, .didEndDisplayingSupplementary,
      .didScroll, .delegateTargetOffset, .cellInit, .prepareForReuse, .preferredAttributes:
      false
    default: true
    }
  }

  private func lines(for call: Call) -> [Line] {
    let receiver: TracedMethod.Receiver = call.method.receiver
    let tag: String = receiver == .dataSource ? "source" : receiver.rawValue
    let lead: Line = Line("  \(tag) ", .dim).padded(to: 10 + 2 * call.depth)
    var text: String = Self.spelling(of: call)
    if call.count > 1 { text += " x\(call.count)" }
    if let result = call.result { text += " -> " + result.spelled }
    var lines: [Line] = Line.wrapping(
      text, call.method == .invalidate ? .cyan : .plain, after: lead, indent: lead.width + 4, width: style.width)
    if let cause = call.cause {
      let note: Line = Line("(\(cause))", .dim)
      if lines[lines.count - 1].width + 2 + note.width <= style.width {
        lines[lines.count - 1] += Line("  ") + note
      } else {
        lines.append(Line().padded(to: lead.width + 4) + note)
      }
    }
    return lines
  }

  /// The call as it would be written. A folded run of calls about many things has no arguments to show.
  private static func spelling(of call: Call) -> String {
    let arguments: [TraceValue] = call.count > 1 && call.method != .invalidate ? [] : call.arguments
    if call.method.receiver == .layout, call.spelling.hasSuffix(")") {
      return call.ownName ?? call.method.spelling(with: arguments)
    }
    return ([TracedMethod.shortName(of: call.spelling)] + arguments.map(\.spelled)).joined(separator: " ")
  }
}
