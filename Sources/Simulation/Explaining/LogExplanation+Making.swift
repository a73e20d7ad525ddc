import BatchUpdates
import Reports

extension LogExplanation {
  static let fallbackRemark: String =
    "This system (iOS 13 to 16.3) only logged it and reloaded. Later ones crash."

  /// The glossary's account of a code, with the particulars of one log after its meaning.
  /// `meaning` and `causes` take the place of the glossary's.
  init(
    _ code: DiagnosticCode, message: String, particulars: [String],
    meaning: String? = nil, causes: [String]? = nil
  ) {
    let entry = Glossary.entry(for: code)
    let opening = [meaning ?? entry?.meaning].compactMap { $0 }
    let likelyCauses = causes ?? entry?.causes ?? []
    self.init(
      code: code, message: message, happened: opening + particulars,
      causes: likelyCauses + code.cure.map { "The cure: " + $0 })
  }

  init(_ frame: TellingFrame) {
    let source = """
      The report has no message with numbers, so this is read from the frame \(frame.name). The \
      app's own frame below it is the update that failed.
      """
    self.init(frame.code, message: frame.name, particulars: [source])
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
