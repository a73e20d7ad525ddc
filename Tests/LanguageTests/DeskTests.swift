import TestSupport
import Testing

/// A desk must not let a test pass on commands that never ran.
@MainActor
struct DeskTests {
  @Test(arguments: ["dta 3", "data 3; delete 0.9", "delete 0.9; data 3", "trace off"])
  func aBadSetUpFailsTheTest(setup: String) {
    withKnownIssue { _ = Desk(setup) }
  }

  @Test(arguments: ["dta 3", "help", "help; add", "delete 0.9; add", "batch; add", ""])
  func aCommandThatGoesWrongUnseenFailsTheTest(commands: String) {
    let desk = Desk("data 3")
    withKnownIssue { desk.run(commands) }
  }

  @Test func theLastCommandMayFail() {
    #expect(!Desk("data 3").run("add; delete 0.9").isOK)
  }

  @Test(arguments: ["state", "attrs 0.9"])
  func anotherAnswerInPlaceOfElementsFailsTheTest(command: String) {
    let desk = Desk("data 3")
    withKnownIssue { _ = desk.frames(command) }
  }

  @Test func aFailureIsReportedAtTheCaller() {
    let desk = Desk()
    withKnownIssue {
      desk.run("dta 3")
    } matching: { issue in
      issue.sourceLocation?.fileID == #fileID
    }
  }

  @Test func anAttemptCarriesOnPastEveryFailure() {
    let desk = Desk("data 2")
    #expect(desk.attempt("dta; help; delete 0.9; add").isOK)
    #expect(desk.ids == [["A", "B", "C"]])
    #expect(desk.attempt("dta").codes == ["unknown-command"])
  }
}
