import BatchUpdates

/// Fills in the numbers that a log has lost.
enum NumberGuesses {
  /// Each guess costs a new session, so only this many are kept.
  private static let limit: Int = 16
  /// A batch with this many sections or updates is too slow to validate for every guess.
  private static let largeBatch: Int = 1000

  /// Whole lists of numbers for the message, the smallest first. There is at least one.
  static func completing(_ message: LoggedMessage) -> [[Int]] {
    let missingCount = message.template.numberCount - message.numbers.count
    guard missingCount > 0 else { return [message.numbers] }

    // A message often repeats a number that it has just given.
    let values = [0, 1] + message.numbers.suffix(2)
    var guesses = [message.numbers]
    for _ in 0..<missingCount {
      guesses = guesses.flatMap { guess in values.map { guess + [$0] } }
    }

    let plausible = guesses.filter { couldRaise(message.template, with: $0) }
    return plausible.isEmpty ? [guesses[0]] : Array(plausible.prefix(limit))
  }

  /// False only if the smallest batch with these numbers is seen to end otherwise.
  private static func couldRaise(_ template: MessageTemplate, with numbers: [Int]) -> Bool {
    guard let recipe = BatchRecipe.smallest(raising: template, numbers),
      recipe.before.count < largeBatch, recipe.updates.count < largeBatch
    else { return true }

    let failure = recipe.failure(on: SystemVersion(12))
    return failure?.template == template && failure?.numbers == numbers
  }
}
