import Foundation
import Reports

/// Answers `explain`: says what a diagnostic code or a crash log means.
@MainActor
enum LogExplainer {
  /// Text with more bytes than this is taken for a log, and never for a misspelt code.
  private static let longestCode: Int = 200

  static func explain(_ input: String) throws -> Answer {
    let word = soleWord(of: input)
    if let word, let entry = Glossary.entry(named: word.lowercased()) {
      return .passages(entry.passages)
    }

    let text = LogText(input)
    if let summary = LoggedSummary(in: text) {
      return .explanation(SummaryExplainer(summary: summary).explain())
    }

    // A table view's messages begin as a collection view's do, so part of one proves nothing.
    let isAboutTableView =
      text.contains("UITableView") || text.contains("number of rows in section")
    if let message = LoggedMessage.likeliest(in: text), message.isWhole || !isAboutTableView {
      return .explanation(MessageExplainer(message, in: input, text: text).explain())
    }

    if let word {
      throw Diagnostic.unknown(
        .unrecognisedLog, "there is no diagnostic code", word, among: Glossary.codes)
    }
    throw unrecognised(isAboutTableView: isAboutTableView)
  }

  private static func soleWord(of input: String) -> String? {
    guard input.utf8.count <= longestCode else { return nil }
    let word = input.trimmingCharacters(in: .whitespacesAndNewlines)
    return word.isEmpty || word.contains(where: \.isWhitespace) ? nil : word
  }

  private static func unrecognised(isAboutTableView: Bool) -> Diagnostic {
    let hint =
      isAboutTableView
      ? "It seems to come from a UITableView, which is not simulated."
      : "Paste the part of the log that follows `reason:`, or name a diagnostic code."
    let message = "no UICollectionView message was recognised in that text"
    return Diagnostic(.error, .unrecognisedLog, message, why: [hint])
  }
}
