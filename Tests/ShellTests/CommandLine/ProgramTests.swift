import Language
import TestSupport
import Testing

struct ProgramTests {
  @Test(arguments: [
    ("cvsh -c 'data 2'", 0),
    ("cvsh -c 'delete 0.0'", 1),
    ("cvsh --jsn", 2),
    ("cvsh generate poem", 2),
    ("cvsh run none.cvsh", 1),
    ("cvsh learn none", 1),
    ("echo hello | cvsh explain", 1),
    ("cvsh -c 'delete 0.0; expect diagnostic bad-path'", 0),
    ("cvsh -c 'expect offset 1 1; expect offset 0 0'", 1),
    ("cvsh --keep-going -c 'x; add'", 1),
    ("cvsh -c 'quit; x'", 0),
    ("HOME=/dev/null XDG_STATE_HOME= cvsh learn --list", 0),
  ])
  func theExitStatusSaysHowItWent(line: String, status: Int) throws {
    #expect(try Sandbox().shell(line).status == status)
  }

  @Test func theVersionIsPrinted() throws {
    let output = try Sandbox().shell("cvsh --version").output
    #expect(output.wholeMatch(of: /cvsh \d+\.\d+\.\d+\n/) != nil)
  }

  @Test func outputThatCannotBeWrittenIsAFailure() throws {
    let outcome = try Sandbox().shell("cvsh -c state 1</dev/null")

    #expect(outcome.status == 1)
    #expect(outcome.output.hasPrefix("cvsh: cannot write the output: "))
  }

  @Test func aClosedPipeIsNotWorthAWord() throws {
    let sandbox = try Sandbox()
    try sandbox.shell("cvsh -c 'data 9000; attrs all' 2>errors | head -1")

    #expect(try sandbox.read("errors") == "")
  }

  @Test(arguments: ["cvsh explain log", "cvsh explain < log", "cat log | cvsh explain -"])
  func aLogIsExplainedFromAFileOrAPipe(line: String) throws {
    let log =
      "attempt to delete item 3 from section 0 which only contains 2 items before the update"
    let outcome = try Sandbox(files: ["log": log]).shell(line)

    #expect(outcome.lines.first == "What happened [delete-out-of-range]")
  }

  @Test func jsonIsOneObjectForEachCommand() throws {
    let lines = try Sandbox().pipe(["data 1", "", "items"], into: "--json").lines

    try #require(lines.count == 2)
    #expect(lines[1].contains(#""command":"items""#))
    #expect(lines[1].contains(#""line":3"#))
  }

  @Test func theTranscriptsTheReadmeAndTheManualStillHold() throws {
    let paths = "transcripts README.md Sources/cvsh"
    let outcome = try Sandbox().shell("cd '\(Sandbox.project)' && cvsh test --trust \(paths)")

    #expect(outcome.status == 0, "\(outcome.output)")
  }

  @Test func everyExampleInHelpRuns() throws {
    let sandbox = try Sandbox()
    for spec in CommandTable.all {
      #expect(try sandbox.pipe([spec.example]).status == 0, "\(spec.example)")
    }
  }
}
