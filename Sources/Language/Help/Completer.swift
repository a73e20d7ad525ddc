import CollectionKit
import Reports

/// Offers the words that can come next, by matching what has been typed against the forms in the command table.
package struct Completer {
  private struct Slot {
    let choices: [String]
    let isOptional: Bool
    /// How many slots to pass over when this optional group is left out.
    var span: Int = 1
    let repeats: Bool
  }

  let vocabulary: () -> Vocabulary
  let files: (_ prefix: String) -> [String]
  let lessons: [String]

  package init(vocabulary: @escaping () -> Vocabulary, files: @escaping (String) -> [String], lessons: [String]) {
    self.vocabulary = vocabulary
    self.files = files
    self.lessons = lessons
  }

  /// `line` is the text before the cursor. `partial` is the end of it that a candidate replaces.
  package func complete(_ line: String) -> (partial: String, candidates: [String]) {
    let command: Substring = line.split(separator: ";", omittingEmptySubsequences: false).last ?? ""
    var words: [String] = [""]
    var isQuoted: Bool = false
    for character in command {
      if character == "\"" { isQuoted.toggle() }
      if character != " " || isQuoted {
        words[words.count - 1].append(character)
      } else if words.last != "" {
        words.append("")
      }
    }
    let partial: String = words.removeLast()
    let bare: String = partial.filter { $0 != "\"" }

    var offered: [String] = CommandTable.all.map(\.name) + ["remove", "end"]
    if let first = words.first {
      let forms: [CommandSpec.Form] = CommandTable.spec(named: first.lowercased())?.forms ?? []
      let choices: [String] = forms.flatMap {
        next(after: words.dropFirst(), in: Self.slots(of: $0.syntax).dropFirst())
      }
      offered = Set(choices).sorted().flatMap { expand($0, typed: words, partial: bare) }
    }
    var seen: Set<String> = []
    return (
      partial,
      offered.filter { $0.drop { $0 == "\"" }.lowercased().hasPrefix(bare.lowercased()) && seen.insert($0).inserted }
    )
  }

  private static func slots(of syntax: String) -> [Slot] {
    var slots: [Slot] = []
    var groupStart: Int?
    for word in syntax.split(separator: " ") {
      if word.hasPrefix("[") { groupStart = slots.count }
      let choices: [String] = word.filter { !"[]".contains($0) }.split(separator: "|").map {
        String($0.hasSuffix("...") ? $0.dropLast(3) : $0)
      }
      slots.append(Slot(choices: choices, isOptional: word.hasPrefix("["), repeats: word.contains("...")))
      if word.hasSuffix("]"), let start = groupStart { slots[start].span = slots.count - start }
    }
    return slots
  }

  private func next(after words: ArraySlice<String>, in slots: ArraySlice<Slot>) -> [String] {
    guard let slot = slots.first else { return [] }
    let skipping: [String] = slot.isOptional ? next(after: words, in: slots.dropFirst(slot.span)) : []
    guard let word = words.first else { return slot.choices + skipping }
    guard slot.choices.contains(where: { $0.first?.isUppercase == true || $0 == word.lowercased() }) else {
      return skipping
    }
    // Past a few repeats nothing new is offered, and a long list must not make this slow.
    let repeating: [String] = slot.repeats ? next(after: words.dropFirst().suffix(3), in: slots) : []
    return skipping + repeating + next(after: words.dropFirst(), in: slots.dropFirst())
  }

  private func expand(_ choice: String, typed: [String], partial: String) -> [String] {
    switch choice {
    case "FILE": return files(partial)
    case "LAYOUT": return TeachingLayout.allCases.map(\.rawValue)
    case "DEVICE": return Device.allCases.map(\.rawValue)
    case "CODE": return Glossary.codes
    case "LESSON": return lessons
    case "METHOD": return TracedMethod.allCases.map(\.shortName)
    case "TOPIC": return partial.isEmpty ? CommandTable.all.map(\.name) : Help.topics
    case "SETTING": return vocabulary().settings.map(\.name)
    case "VALUE":
      let setting: SettingRecord? = vocabulary().settings.first { $0.name.lowercased() == typed.last?.lowercased() }
      return setting.map { $0.choices.isEmpty ? [$0.value] : $0.choices } ?? []
    case "SECTION": return vocabulary().counts.indices.map(String.init)
    case "ID": return vocabulary().ids.map(\.quotedAsID)
    case "PATH":
      let known: Vocabulary = vocabulary()
      guard partial.first?.isNumber ?? true else { return known.ids.map(\.quotedAsID) }
      // Until the dot is typed, one candidate stands for a whole section.
      return known.counts.enumerated().flatMap { section, count in
        partial.contains(".") ? (0..<min(count, 2000)).map { "\(section).\($0)" } : count > 0 ? ["\(section)."] : []
      }
    default: return choice.first?.isUppercase == true ? [] : [choice]
    }
  }
}
