import BatchUpdates
import Reports

/// Explains a message that the view does not raise in those words.
@MainActor
struct WordingExplainer {
  let wording: Wording
  let sighting: Sighting
  let log: String

  func explain() -> LogExplanation {
    let excerpt = sighting.excerpt
    var explanation = LogExplanation(
      wording.code, message: excerpt.message, particulars: excerpt.particulars(of: wording.code),
      meaning: wording.meaning, causes: wording.causes)
    if sighting.isFallback {
      explanation.happened.append(LogExplanation.fallbackRemark)
    }
    if !sighting.match.isWhole {
      explanation.invented.append("The log is cut short, so the rest of the message is a guess.")
    }

    if let script = script(path: excerpt.pathBefore) {
      explanation.script = script.flatMap(\.lines)
      explanation.invented.append(
        "The script's data and layout are made up, and it raises the same fault in other words.")
    }
    return explanation
  }

  /// `path` is the item that the log names, if it names one.
  private func script(path: [Int]?) -> [Command]? {
    guard let template = wording.equivalent else { return nil }
    let numbers = Array((path ?? [0, 0]).prefix(template.numberCount))
    guard let commands = Reproductions.commands(raising: template, numbers, log: log),
      Rehearsal.script(commands, raises: template.filled(with: numbers))
    else { return nil }
    return commands
  }
}
