import Language
import Reports
import Testing

struct LogTests {
  private func explain(_ text: String) -> Action { .session(.look(.explain(text))) }

  @Test func aCodeIsAnOrdinaryArgument() throws {
    #expect(try Parse.actions("explain stale-cache; quit") == [explain("stale-cache"), .quit])
  }

  @Test func aLogIsTheRawRestOfItsLine() throws {
    let log = #" reason: 'a; b # "c"#
    #expect(try Parse.actions("quit; explain" + log) == [.quit, explain(log)])
  }

  @Test(arguments: ["quit", "# a comment\nquit", "end\nquit"])
  func aLogOnTheSameLineRunsOnToTheNextCommand(rest: String) throws {
    let actions = try Parse.actions("explain first\n  second\n\n" + rest)
    #expect(actions == [explain(" first\n  second"), .quit])
  }

  @Test func trailingBlankLinesAreNotPartOfALog() {
    #expect(Parse.statements("explain first\nsecond\n\n\nquit").map(\.lastLine) == [2, 5])
  }

  @Test func aLogOnItsOwnLinesRunsToItsEnd() throws {
    let text = "explain\nquit\n# frame 0\n end \nquit"
    #expect(try Parse.actions(text) == [explain("\nquit\n# frame 0"), .quit])
    #expect(Parse.statements(text).first?.lines == ["explain", "quit", "# frame 0", "end"])
  }

  @Test func theEndOfTheInputEndsALog() throws {
    #expect(try Parse.actions("explain\nreason") == [explain("\nreason")])
  }

  @Test func atThePromptAPasteEndsALog() {
    var reader = StatementReader(isInteractive: true)
    #expect(reader.read([(1, "explain")]).isEmpty)
    #expect(reader.read([(2, "one"), (3, "two")]).map(\.text) == ["explain; one; two; end"])
  }

  @Test func atThePromptATypedLogEndsAtABlankLine() {
    var reader = StatementReader(isInteractive: true)
    #expect(reader.read([(1, "explain")]).isEmpty)
    #expect(reader.read([(2, "one")]).isEmpty)
    #expect(reader.read([(3, "")]).map(\.text) == ["explain; one; end"])
  }
}
