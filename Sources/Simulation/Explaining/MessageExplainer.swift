import BatchUpdates
import Foundation
import Reports

/// Explains one of UIKit's messages, with a script that was run and seen to raise it.
@MainActor
struct MessageExplainer {
  private struct Reproduction {
    /// The message's numbers, with any that the log lacks filled in.
    let numbers: [Int]
    let commands: [Command]
  }

  private let message: LoggedMessage
  private let log: String
  /// Whether the view only logged the message and reloaded.
  private let wasFallback: Bool

  private var template: MessageTemplate { message.template }

  init(_ message: LoggedMessage, in log: String, text: LogText) {
    self.message = message
    self.log = log
    wasFallback =
      text.contains("reloadData as a fallback") || text.contains("will perform reloadData")
  }

  func explain() -> LogExplanation {
    let guesses = NumberGuesses.completing(message)
    let reproduction = firstReproduction(among: guesses)
    let numbers = reproduction?.numbers ?? guesses[0]

    let hints = LogExplanation.hints(from: message.numbers, of: template)
    var explanation = LogExplanation(
      template.code, message: template.filled(with: numbers), particulars: sums(numbers) + hints)
    if wasFallback {
      explanation.happened.append(
        "This system (iOS 13 to 16.3) only logged it and reloaded. Later ones crash.")
    }
    if !message.isWhole {
      explanation.invented.append(admissionOfGuess(numbers))
    }

    if let reproduction {
      explanation.script = reproduction.commands.flatMap(\.lines)
      explanation.invented.append(admissionOfScript(numbers))
    } else {
      explanation.happened.append(reasonForNoScript)
    }
    return explanation
  }

  // MARK: Finding a script

  private func firstReproduction(among guesses: [[Int]]) -> Reproduction? {
    for numbers in guesses {
      let wanted = template.filled(with: numbers)
      for commands in scripts(for: numbers) where Rehearsal.script(commands, raises: wanted) {
        return Reproduction(numbers: numbers, commands: commands)
      }
    }
    return nil
  }

  private func scripts(for numbers: [Int]) -> [[Command]] {
    if let recipe = BatchRecipe.smallest(raising: template, numbers) {
      return systemsToTry.map { recipe.commands(on: $0) }
    }
    guard let commands = Reproductions.commands(raising: template, numbers, log: log) else {
      return []
    }
    return [commands]
  }

  /// Newer systems drop some reloads and reword some messages, so an old one is tried as well.
  private var systemsToTry: [SystemVersion] {
    wasFallback ? [SystemVersion(15)] : [.standard, SystemVersion(12)]
  }

  // MARK: Sentences

  /// No sums are shown for guessed numbers, or for `NSNotFound`.
  private func sums(_ numbers: [Int]) -> [String] {
    let areReal = message.numbers.count == template.numberCount && !numbers.contains(NSNotFound)
    let needsNoNumbers = template == .deleteAndReload
    guard areReal || needsNoNumbers else { return [] }
    return Arithmetic.explain(template, numbers)
  }

  private func admissionOfGuess(_ numbers: [Int]) -> String {
    let opening = "The log is cut short, so the rest of the message is a guess"
    let guessed = numbers.dropFirst(message.numbers.count).map { String($0) }
    if guessed.isEmpty { return opening + "." }
    return "\(opening), with the numbers \(guessed.joined(separator: ", "))."
  }

  private func admissionOfScript(_ numbers: [Int]) -> String {
    guard let recipe = BatchRecipe.smallest(raising: template, numbers) else {
      return "The log does not give the data or the layout, so the script's are made up."
    }
    if template == .sectionCount {
      return """
        The log gives no item counts and no indexes. The sections are left empty, and the indexes \
        are the smallest that fit.
        """
    }

    let before = Arithmetic.list(recipe.before)
    let after = Arithmetic.list(recipe.after)
    let counts = "the counts \(before) before and \(after) after"
    if template == .itemCount {
      return """
        The log gives one section's counts and no paths. The other sections in \(counts), and all \
        paths, are the smallest that fit.
        """
    }
    return """
      Where the message does not give them, \(counts) and any other path are the smallest that fit.
      """
  }

  private var reasonForNoScript: String {
    if Reproductions.needingOwnCode.contains(template) {
      return """
        No script is offered, since no built-in layout does this. `layout load` yours, then `check`.
        """
    }
    return """
      No script is offered: no batch within the limits was found that throws these very numbers.
      """
  }
}
