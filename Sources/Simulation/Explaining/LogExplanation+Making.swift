import BatchUpdates
import Reports

extension LogExplanation {
  /// The glossary's account of a code, with the particulars of one log after its meaning.
  init(_ issue: IssueCode, message: String, particulars: [String]) {
    let code = DiagnosticCode(issue)
    var happened: [String] = []
    var causes: [String] = []
    if let entry = Glossary.entry(for: code) {
      happened = [entry.meaning]
      causes = entry.causes + ["The cure: " + entry.cure]
    }
    self.init(code: code, message: message, happened: happened + particulars, causes: causes)
  }

  /// What a message's numbers suggest about the mistake.
  static func hints(from numbers: [Int], of template: MessageTemplate) -> [String] {
    guard template == .itemCount, numbers.count == template.numberCount else { return [] }
    let items = ItemCountNumbers(numbers)

    if items.updateCounts.allSatisfy({ $0 == 0 }) {
      return ["No update names this section, so its model changed without the view being told."]
    }
    if items.after == items.before, items.inserted != items.deleted {
      return [
        """
        The count did not change. Either the model was not updated, or it was updated before the \
        view first read its counts.
        """
      ]
    }
    return []
  }
}
