import TestSupport
import Testing

@testable import Shell

struct ReplayTests {
  private let sandbox: Sandbox

  init() throws {
    let script = "# Three items.\ndata 3\ndelete A\ndelete A\nsave out\nquit\ndelete B\n"
    sandbox = try Sandbox(files: ["script": script])
  }

  private func replay(typing lines: String...) throws -> String {
    try sandbox.pipe(lines, into: "replay --trust script").output
  }

  @Test(arguments: [
    ("", ReplayControl?.some(.next(count: 1))),
    ("STEP 3", .next(count: 3)),
    ("b 99", .back(count: 5)),
    ("goto -1", .goTo(step: 0)),
    ("run", .continueToFailure),
    ("p", .prompt),
    ("exit", .quit),
    ("goto", nil),
    ("show", nil),
  ])
  func aLineIsReadAsAControl(line: String, control: ReplayControl?) {
    #expect(ReplayControl(line, stepCount: 5) == control)
  }

  @Test func aStepShowsItsCommentaryAndItsCommand() throws {
    let output = try replay(typing: "", "items", "quit", "next")

    #expect(output.hasPrefix("Replaying script: 5 steps."))
    #expect(output.contains("# Three items.\ncvsh> data 3\n"))
    #expect(output.hasSuffix("  0: A B C\n"))
  }

  @Test func itStopsAtAFailureGoesBackAndHandsOverItsState() throws {
    let output = try replay(typing: "continue", "back 2", "prompt", "add; items")

    #expect(output.contains("Stopped at step 3, line 4, which fails."))
    #expect(output.contains("After step 1: data 3\noffset 0,0"))
    #expect(output.hasSuffix("  0: A B C D\n"))
  }

  @Test func goingToAStepWritesNoFiles() throws {
    let output = try replay(typing: "goto 5", "next", "items", "goto 0")

    #expect(output.contains("That is the end."))
    #expect(output.contains("  0: C\nAt the start."))
    #expect(!sandbox.has("out"))
  }

  @Test func aCommandThatWouldChangeTheSessionGetsTheHelpInstead() throws {
    let output = try replay(typing: "next", "add", "items")

    #expect(output.ranges(of: "Run the next command.").count == 2)
    #expect(output.hasSuffix("  0: A B C\n"))
  }
}
