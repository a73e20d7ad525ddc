import Language
import Reports
import Testing

@testable import Shell

@MainActor
struct InterpreterTests {
  /// Runs every line in a new session, and returns the last report.
  private func lastReport(of lines: String...) throws -> Report {
    let interpreter = Interpreter(presenter: Presenter { _ in }, options: try Options())
    let statements = StatementReader.statements(in: lines)
    return try #require(statements.map { interpreter.run($0, from: Origin()) }.last)
  }

  @Test(arguments: [
    "data 1; expect diagnostic none",
    "delete 0.0; expect diagnostic bad-path",
    "delete 0.0; expect offset 0 0; expect diagnostic bad-path",
    "data 1; expect calls prepare 1",
    "data 1; add; expect calls prepare 1",
    "data 1; items; expect calls prepare 0",
    "data 3; expect calls cellForItemAt 3",
  ])
  func anExpectationAboutTheCommandBeforeIsMet(line: String) throws {
    #expect(try lastReport(of: line).diagnostics == [])
  }

  @Test(arguments: [
    ("data 1; expect diagnostic bad-path", "the command before gave no diagnostic, not bad-path"),
    ("delete 0.0; expect diagnostic none", "the command before gave bad-path, not none"),
    ("data 1; expect calls prepare 2", "the command before called prepare 1 time, not 2"),
    ("data 1; expect calls prepair 1", "no traced method is called `prepair`"),
  ])
  func anExpectationThatIsNotMetSaysWhatHappened(line: String, message: String) throws {
    #expect(try lastReport(of: line).diagnostics.map(\.message) == [message])
  }

  @Test func aFixOutlastsALook() throws {
    #expect(try lastReport(of: "data 3; view delete 0.1; items; fix; expect items A C").isOK)
  }

  @Test func aFixLapsesWithTheNextChange() throws {
    #expect(try lastReport(of: "data 3; view delete 0.1; add; fix").hasDiagnostic(.noFix))
  }

  @Test func theTraceLevelIsRemembered() throws {
    #expect(try lastReport(of: "trace").notes == ["The trace is brief."])
    #expect(try lastReport(of: "trace full; trace").notes == ["The trace is full."])
  }
}
