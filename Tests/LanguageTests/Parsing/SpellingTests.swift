import Language
import Reports
import Simulation
import TestSupport
import Testing

struct SpellingTests {
  @Test(arguments: [
    ("DELETE [0, 3]", "delete 0.3"),
    ("remove 3", "delete 0.3"),
    ("delete 0.1, 0.2", "delete 0.1 0.2"),
    ("delete 0.1...0.2", "delete 0.1..0.2"),
    ("delete 0.1…0.2", "delete 0.1..0.2"),
    ("delete sections 1", "delete section 1"),
    ("insert at 0.1", "insert 0.1"),
    ("move 0.1 to 0.2", "move 0.1 0.2"),
    ("drag A to B", "drag A B"),
    ("size 0.1 120 × 80", "size 0.1 120x80"),
    ("set itemSize 120 x 80", "set itemSize 120X80"),
    ("scroll by −5", "scroll by -5"),
    ("scroll by 1e2", "scroll by +100"),
    ("scroll start", "scroll top"),
    ("scroll item 0 centre", "scroll item 0 center"),
    ("page prev", "page previous"),
    ("set x TRUE", "set x on"),
    ("set x no", "set x off"),
    ("show ascii all", "show all ascii"),
    ("attrs rect 1,2 3x4", "attrs rect 1 2 3 4"),
    ("apply a|b", "apply a | b"),
    ("deselect", "deselect all"),
    ("? add", "help add"),
    ("exit", "quit"),
  ])
  func looseSpellingsMeanTheSame(loose: String, clean: String) throws {
    #expect(try Parse.actions(loose) == Parse.actions(clean))
  }

  @Test(arguments: [
    "all", "none", "section", "3", "0.1", "a b", "a*", "x:", "|", "“q”", "\n\u{1B}",
  ])
  func anAwkwardIDReadsBackAsItself(id: String) throws {
    let section = NamedSection(name: id, items: [NewItem(id: id)])
    let commands: [Command] = [
      .apply([section]),
      .edit(.both, .delete([.id(id)])),
      .edit(.both, .insert(.at(0, 0), NewItem(id: id, text: id))),
      .edit(.both, .size([.id(id)], nil)),
    ]
    for command in commands {
      #expect(try Parse.actions(command.lines[0]) == [.session(command)])
    }
  }

  @Test(arguments: Fuzzing.seeds)
  func fuzzedCommandsSpellBackToThemselves(seed: Int) throws {
    var generator = SeededGenerator(seed: seed)
    let mutants = (0..<3000).map { _ in
      Fuzzing.mutate(generator.pick(Fuzzing.commands), using: &generator)
    }

    var changeCount = 0
    for statement in (Fuzzing.commands + mutants).flatMap(Parse.statements) {
      guard case .success(.session(let command)) = statement.action, !command.isLook else {
        continue
      }
      changeCount += 1
      let spelling = command.lines.joined(separator: "\n")
      #expect(try Parse.actions(spelling) == [.session(command)], "\(statement.text)")
    }
    #expect(changeCount > 200)
  }
}
