import Foundation
import Reports

/// Answers `explain`: says what a diagnostic code or a crash log means.
@MainActor
struct LogExplainer {
  /// Text with more bytes than this is taken for a log, and never for a misspelt code.
  private static let longestCode: Int = 200
  /// How the console and crash reporters begin the account of a crash.
  private static let crashOpenings: [String] = [
    "Terminating app due to uncaught exception", "Fatal Exception:", "Fatal error:",
  ]

  private let input: String
  private let whole: LogText
  /// The log from its crash on. Nil if nothing in it announces one.
  private let crash: LogText?

  static func explain(_ input: String) throws -> Answer {
    let word = soleWord(of: input)
    if let word, let entry = Glossary.entry(named: word.lowercased()) {
      return .passages(entry.passages)
    }

    let explainer = LogExplainer(input)
    if !explainer.isAboutTableView, let explanation = explainer.explanation() {
      return .explanation(explanation)
    }
    if let word {
      throw Diagnostic.unknown(
        .unrecognisedLog, "there is no diagnostic code", word, among: Glossary.codes)
    }
    let message = "no UICollectionView message was recognised in that text"
    throw Diagnostic(.error, .unrecognisedLog, message, why: [explainer.hint])
  }

  private init(_ input: String) {
    self.input = input
    whole = LogText(input)
    crash = whole.from(firstOf: Self.crashOpenings)
  }

  private static func soleWord(of input: String) -> String? {
    guard input.utf8.count <= longestCode else { return nil }
    let word = input.trimmingCharacters(in: .whitespacesAndNewlines)
    return word.isEmpty || word.contains(where: \.isWhitespace) ? nil : word
  }

  /// A warning is explained only if the log shows no crash.
  private func explanation() -> LogExplanation? {
    if let summary = LoggedSummary(in: crash ?? whole) {
      return SummaryExplainer(summary: summary).explain()
    }

    // Some systems throw what others only log, so any message within the crash is the crash.
    if let sighting = crash.flatMap(Sighting.likeliest(in:)) { return explain(sighting) }

    let anywhere = Sighting.likeliest(in: whole)
    if let anywhere, !anywhere.isWarning { return explain(anywhere) }
    if let frame = TellingFrame.first(in: whole) { return LogExplanation(frame) }
    return crash == nil ? anywhere.map { explain($0) } : nil
  }

  private func explain(_ sighting: Sighting) -> LogExplanation {
    switch sighting.kind {
    case .template(let template):
      MessageExplainer(template, sighting: sighting, log: input).explain()
    case .wording(let wording):
      WordingExplainer(wording: wording, sighting: sighting, log: input).explain()
    }
  }

  /// A table view has many of the same messages, so the words alone do not tell the two apart.
  private var isAboutTableView: Bool {
    let text = crash ?? whole
    let tableWords = [
      "number of rows in section", "in the table view", "attempt to insert row",
      "attempt to delete row", "attempt to move row",
    ]
    if tableWords.contains(where: text.contains) { return true }

    // Constraints break in any view, and a collection view can stand in a table's cell.
    let isAboutConstraints = text.contains("satisfy constraints")
    let namesCollectionView = whole.contains("collection view")
    return whole.contains("UITableView") && !namesCollectionView && !isAboutConstraints
  }

  /// What to say when nothing was recognised.
  private var hint: String {
    if isAboutTableView {
      return "It seems to come from a UITableView, which is not simulated."
    }
    if crash != nil, let warning = Sighting.likeliest(in: whole) {
      return """
        The crash is not one that cvsh knows. An earlier warning in the log may be unrelated: \
        `explain \(warning.code.rawValue)` describes it.
        """
    }
    return "It may come from other code, or be a message that cvsh does not know."
  }
}
