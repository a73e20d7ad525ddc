import Language
import Reports
import Simulation
import TestSupport
import Testing

private func actions(_ text: String) -> [Action?] {
  StatementReader.statements(in: text.components(separatedBy: "\n")).map { try? $0.action.get() }
}

struct ParsingTests {
  @Test(arguments: [
    ("DELETE [0, 3]", "delete 0.3"), ("remove 3", "delete 0.3"), ("size\u{A0}0.1 120 × 80", "size 0.1 120x80"),
    ("text 0 “a ; # b”", "text 0.0 \"a ; # b\""),
    ("scroll by −5 # up", "scroll by -5"), ("delete 0.1...0.2", "delete 0.1..0.2"), ("set x TRUE", "set x on"),
  ])
  func looseSpellingsMeanTheSame(loose: String, clean: String) {
    #expect(actions(loose) == actions(clean) && actions(clean)[0] != nil)
  }

  @Test func aMistakeHasItsPlaceAndASuggestion() {
    guard case .failure(let error) = StatementReader.statements(in: ["rotate; scroll botom"])[1].action else {
      Issue.record("it parsed")
      return
    }
    #expect(error.place == Diagnostic.Place(text: "scroll botom", columns: 7..<12) && error.suggestion == "bottom")
  }

  @Test(arguments: Fuzzing.seeds)
  func fuzzedCommandsSpellBackToThemselves(seed: Int) {
    var generator = SeededGenerator(seed: seed)
    for text in Fuzzing.commands
      + (0..<3000).map({ _ in Fuzzing.mutate(generator.pick(Fuzzing.commands), using: &generator) })
    {
      for case .session(let command)? in actions(text) where !command.isLook {
        guard case .session(let again)?? = actions(command.lines.joined(separator: "\n")).first else {
          Issue.record("\(text) became \(command.lines)")
          continue
        }
        #expect(again.lines == command.lines)
      }
    }
  }

  @Test func completionFollowsTheForms() {
    var vocabulary = Vocabulary()
    vocabulary.counts = [2, 1]
    let completer = Completer(vocabulary: { vocabulary }, files: { _ in ["a.csv"] }, lessons: [])
    let offered = ["rot", "add; scroll item 0.1 c", "move 0.", "data load ", "layout wa"].map {
      completer.complete($0).candidates
    }
    #expect(offered == [["rotate"], ["center"], ["0.0", "0.1"], ["a.csv"], ["waterfall"]])
  }
}
