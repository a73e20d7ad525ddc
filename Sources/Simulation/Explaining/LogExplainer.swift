import BatchUpdates
import CollectionKit
import Reports

/// `explain`: says what a code or a crash log means, with a script that was run and seen to raise the same message.
@MainActor
struct LogExplainer {
  private let log: String
  private let reader: LogReader

  static func explain(_ text: String) throws -> Answer {
    let word: String = text.utf8.count > 200 ? "" : text.trimmingCharacters(in: .whitespacesAndNewlines)
    if let entry = Glossary.entry(named: word.lowercased()) { return .passages(entry.passages) }
    let explainer: LogExplainer = LogExplainer(log: text, reader: LogReader(text: LogText(text)))
    let match: LogReader.Match? = explainer.reader.bestMatch
    if let summary = explainer.reader.summary { return .explanation(explainer.explain(summary)) }
    if let match, match.isWhole || !explainer.reader.isAboutTableView { return .explanation(explainer.explain(match)) }

    guard word.isEmpty || word.contains(where: \.isWhitespace) else {
      throw Diagnostic.unknown(.unrecognisedLog, "there is no diagnostic code", word, among: Glossary.codes)
    }
    let why: String =
      explainer.reader.isAboutTableView
      ? "It seems to come from a UITableView, which is not simulated."
      : "Paste the part of the log that follows `reason:`, or name a diagnostic code."
    throw Diagnostic(.error, .unrecognisedLog, "no UICollectionView message was recognised in that text", why: [why])
  }

  private func explain(_ match: LogReader.Match) -> LogExplanation {
    let template: MessageTemplate = match.template
    let versions: [SystemVersion] = reader.mentionsFallback ? [SystemVersion(15)] : [.standard, SystemVersion(12)]
    var found: (numbers: [Int], commands: [Command])?
    for numbers in completions(of: match) where found == nil {
      let scripts: [[Command]] =
        BatchRecipe(template, numbers).map { versions.map($0.commands) }
        ?? [Reproductions.commands(for: template, numbers, log: log)].compactMap { $0 }
      found = scripts.first { raises(template.filled(with: numbers), $0) }.map { (numbers, $0) }
    }

    let numbers: [Int] = found?.numbers ?? completions(of: match)[0]
    let isComplete: Bool = match.numbers.count == template.numberCount
    let sums: [String] =
      isComplete && !numbers.contains(.max) || template == .deleteAndReload ? Arithmetic.explain(template, numbers) : []
    var explanation: LogExplanation = make(
      template.code, template.filled(with: numbers), sums + hints(template, match.numbers))
    if reader.mentionsFallback {
      explanation.happened.append("This system (iOS 13 to 16.3) only logged it and reloaded. Later ones crash.")
    }
    if !match.isWhole {
      let missing: String = numbers.dropFirst(match.numbers.count).map(String.init).joined(separator: ", ")
      explanation.invented.append(
        "The log is cut short, so the rest of the message is a guess\(missing.isEmpty ? "" : ", with the numbers " + missing)."
      )
    }
    guard let found else {
      explanation.happened.append(withoutScript(template))
      return explanation
    }
    explanation.script = found.commands.flatMap(\.lines)
    explanation.invented.append(inventions(template, BatchRecipe(template, numbers)))
    return explanation
  }

  private func explain(_ summary: LogReader.Summary) -> LogExplanation {
    var updates: [Update] = summary.updates ?? []
    var invented: [String] = []
    let before: [Int] = summary.before ?? [1]
    let after: [Int] = summary.after ?? before
    if summary.before == nil { invented.append("The log is cut short before its counts, so \(before) was invented.") }
    if summary.before != nil, summary.after == nil {
      invented.append("The log lacks the counts after, so they are taken as unchanged.")
    }
    if !summary.isListComplete {
      if after.reduce(0, +) >= before.reduce(0, +), after.count >= before.count,
        !updates.contains(where: { $0.source == nil }),
        let section = after.firstIndex(where: { $0 > 0 })
      {
        let missing: Int = min(Limits.updates, after.reduce(0, +) - before.reduce(0, +) + updates.count + 1)
        updates += (0..<missing).map { .insert(ItemPath(section, min($0, after[section] - 1))) }
      }
      invented.append(
        "The list of updates is cut short. The script has those that are there, and \((updates.count - (summary.updates?.count ?? 0)).counting("invented insert"))."
      )
    }

    let version: SystemVersion = summary.isBefore17 ? SystemVersion(16, 5) : .standard
    let failure: UpdateFailure? = Batch(updates, before: before, after: after, version: version).validate().failure
    let sums: [String] =
      invented.isEmpty
      ? failure.map { Arithmetic.explain($0.template, $0.numbers) + hints($0.template, $0.numbers) } ?? [] : []
    var explanation: LogExplanation = make(BatchSummary.code, failure?.summary ?? BatchSummary.opening, sums)
    let commands: [Command] = BatchRecipe(before: before, after: after, updates: updates).commands(version: version)
    if raises(BatchSummary.opening, commands) {
      explanation.script = commands.flatMap(\.lines)
    } else {
      explanation.happened.append(
        "No script is offered: with these numbers the simulation does not throw this message.")
    }
    explanation.invented = invented
    return explanation
  }

  private func make(_ issue: IssueCode, _ message: String, _ particulars: [String]) -> LogExplanation {
    let code = DiagnosticCode(issue)
    let entry: Glossary.Entry? = Glossary.entry(for: code)
    return LogExplanation(
      code: code, message: message, happened: [entry?.meaning].compactMap { $0 } + particulars,
      causes: (entry?.causes ?? []) + [entry?.cure].compactMap { $0 }.map { "The cure: " + $0 })
  }

  /// What the particular numbers suggest.
  private func hints(_ template: MessageTemplate, _ n: [Int]) -> [String] {
    guard template == .itemCount, n.count == 7 else { return [] }
    if n[3...].allSatisfy({ $0 == 0 }) {
      return ["No update names this section, so its model changed without the view being told."]
    }
    if n[1] == n[2], n[3] != n[4] {
      return [
        "The count did not change. Either the model was not updated, or it was updated before the view first read its counts."
      ]
    }
    return []
  }

  /// The log's numbers, with the missing ones filled in by each of a few guesses.
  private func completions(of match: LogReader.Match) -> [[Int]] {
    let missing: Int = match.template.numberCount - match.numbers.count
    guard missing > 0 else { return [match.numbers] }
    let guesses: [Int] = [0, 1] + match.numbers.suffix(2)
    let tails: [[Int]] = (0..<missing).reduce([[]]) { tails, _ in tails.flatMap { tail in guesses.map { tail + [$0] } }
    }
    let plausible: [[Int]] = tails.map { match.numbers + $0 }.filter { numbers in
      guard let recipe = BatchRecipe(match.template, numbers), recipe.before.count < 1000, recipe.updates.count < 1000
      else { return true }
      let failure: UpdateFailure? = Batch(
        recipe.updates, before: recipe.before, after: recipe.after, version: SystemVersion(12)
      ).validate().failure
      return failure?.template == match.template && failure?.numbers == numbers
    }
    return plausible.isEmpty ? [match.numbers + tails[0]] : Array(plausible.prefix(16))
  }

  private func raises(_ message: String, _ commands: [Command]) -> Bool {
    let world: World = World(replaying: Journal(), services: Services())
    guard !world.execute(.sequence(commands.dropLast())).hasFailed, let last = commands.last else { return false }
    return world.execute(last).diagnostics.contains { $0.severity != .error && $0.message.contains(message) }
  }

  private func inventions(_ template: MessageTemplate, _ recipe: BatchRecipe?) -> String {
    guard let recipe else { return "The log does not give the data or the layout, so the script's are made up." }
    let counts: String =
      "the counts \(Arithmetic.list(recipe.before)) before and \(Arithmetic.list(recipe.after)) after"
    return switch template {
    case .itemCount:
      "The log gives one section's counts and no paths. The other sections in \(counts), and all paths, are the smallest that fit."
    case .sectionCount:
      "The log gives no item counts and no indexes. The sections are left empty, and the indexes are the smallest that fit."
    default: "Where the message does not give them, \(counts) and any other path are the smallest that fit."
    }
  }

  private func withoutScript(_ template: MessageTemplate) -> String {
    let needsCode: [MessageTemplate] = [
      .supplementaryMoved, .emptyGroup, .repeatedElementKind,
      .insetsOnEstimatedAxis,
    ]
    return needsCode.contains(template)
      ? "No script is offered, since no built-in layout does this. `layout load` yours, then `check`."
      : "No script is offered: no batch within the limits was found that throws these very numbers."
  }
}
