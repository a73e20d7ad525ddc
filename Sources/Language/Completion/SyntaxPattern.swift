/// The syntax of one form of a command, for working out what can be typed next.
struct SyntaxPattern {
  /// One word of the syntax, such as `[all|PATH...]`.
  private struct Slot {
    let choices: [String]
    let repeats: Bool
    /// If an optional group starts here, how many slots it has.
    var optionalLength: Int?

    /// A placeholder accepts any word.
    func accepts(_ word: String) -> Bool {
      choices.contains { SyntaxPattern.isPlaceholder($0) || $0 == word.lowercased() }
    }
  }

  private static let ellipsis: String = "..."
  /// How many of a list's last words are matched. Earlier ones could offer nothing new.
  private static let repeatLimit: Int = 3

  private var slots: [Slot] = []

  init(_ syntax: String) {
    var groupStart = 0
    let wordsAfterName = syntax.split(separator: " ").dropFirst()
    for word in wordsAfterName {
      if word.hasPrefix("[") { groupStart = slots.count }
      slots.append(Slot(choices: Self.choices(in: word), repeats: word.contains(Self.ellipsis)))
      if word.hasSuffix("]") { slots[groupStart].optionalLength = slots.count - groupStart }
    }
  }

  /// Whether a word of the syntax stands for a value, as `PATH` does.
  static func isPlaceholder(_ choice: String) -> Bool {
    choice.first?.isUppercase == true
  }

  /// The keywords and placeholders that can follow `words`, which come after the command's name.
  func choices(after words: ArraySlice<String>) -> [String] {
    Self.choices(after: words, in: slots[...])
  }

  private static func choices(in word: Substring) -> [String] {
    let unbracketed = word.filter { $0 != "[" && $0 != "]" }
    return unbracketed.split(separator: "|").map { choice in
      String(choice.hasSuffix(ellipsis) ? choice.dropLast(ellipsis.count) : choice)
    }
  }

  /// Follows every way that the words could match: past the first slot, in it, and in it again.
  private static func choices(
    after words: ArraySlice<String>,
    in slots: ArraySlice<Slot>
  ) -> [String] {
    guard let slot = slots.first else { return [] }

    var found: [String] = []
    if let length = slot.optionalLength {
      found += choices(after: words, in: slots.dropFirst(length))
    }

    guard let word = words.first else { return found + slot.choices }
    guard slot.accepts(word) else { return found }

    let laterWords = words.dropFirst()
    if slot.repeats { found += choices(after: laterWords.suffix(repeatLimit), in: slots) }
    return found + choices(after: laterWords, in: slots.dropFirst())
  }
}
