import BatchUpdates
import CollectionKit
import Reports

/// Explains the long message of iOS 16.4 and later, and makes up what a cut log lacks.
@MainActor
struct SummaryExplainer {
  /// For a log whose data source does not report too little, as the glossary's meaning has it.
  private static let neutralMeaning: String =
    "UIKit found that the data source's counts do not follow from the updates (iOS 16.4 and later)."

  let summary: LoggedSummary

  private var before: [Int] { summary.countsBefore ?? [1] }
  private var after: [Int] { summary.countsAfter ?? before }
  private var version: SystemVersion { summary.isBefore17 ? SystemVersion(16, 5) : .standard }

  func explain() -> LogExplanation {
    let addedInserts = insertsToInvent()
    let invented = admissions(insertCount: addedInserts.count)
    let recipe = BatchRecipe(before: before, after: after, updates: summary.updates + addedInserts)
    let failure = recipe.failure(on: version)

    // Sums over invented numbers would mislead.
    var particulars: [String] = []
    if let failure, invented.isEmpty {
      particulars += Arithmetic.explain(failure.template, failure.numbers)
      particulars += LogExplanation.hints(from: failure.numbers, of: failure.template)
    }

    let message = failure?.summary ?? BatchSummary.opening
    var explanation = LogExplanation(
      .invalidBatchUpdates, message: message, particulars: particulars,
      meaning: failure?.summary == nil ? Self.neutralMeaning : nil)
    explanation.invented = invented

    let commands = recipe.commands(on: version)
    if Rehearsal.script(commands, raises: BatchSummary.opening) {
      explanation.script = commands.flatMap(\.lines)
    } else {
      explanation.happened.append(
        "No script is offered: with these numbers the simulation does not throw this message.")
    }
    return explanation
  }

  /// The message needs updates that imply more than the data source reports. Inserts are listed
  /// last, so a list that is cut before them gets enough to make that so.
  private func insertsToInvent() -> [Update] {
    let growth = after.reduce(0, +) - before.reduce(0, +)
    let hasShrunk = growth < 0 || after.count < before.count
    let listsInserts = summary.updates.contains { $0.source == nil }
    guard !summary.isListComplete, !hasShrunk, !listsInserts,
      let section = after.firstIndex(where: { $0 > 0 })
    else { return [] }

    let count = min(Limits.updates, growth + summary.updates.count + 1)
    let lastItem = after[section] - 1
    return (0..<count).map { .insert(ItemPath(section, min($0, lastItem))) }
  }

  private func admissions(insertCount: Int) -> [String] {
    var sentences: [String] = []
    if summary.countsBefore == nil {
      sentences.append("The log is cut short before its counts, so \(before) was invented.")
    } else if summary.countsAfter == nil {
      sentences.append("The log lacks the counts after, so they are taken as unchanged.")
    }
    if !summary.isListComplete {
      sentences.append(
        """
        The list of updates is cut short. The script has those that are there, and \
        \(insertCount.counting("invented insert")).
        """)
    }
    return sentences
  }
}
