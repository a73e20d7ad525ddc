import Language
import Platform
import Reports
import Simulation
import TestSupport
import Testing

@testable import Shell

struct CommandLineTests {
  @Test(arguments: [
    ("cvsh -c 'data 2'", 0), ("cvsh -c 'delete 0.0'", 1), ("cvsh --jsn", 2), ("cvsh run", 2), ("cvsh run none.cvsh", 1),
    ("echo hello | cvsh explain", 1),
    ("cvsh -c 'delete 0.0; expect diagnostic bad-path'", 0), ("cvsh -c 'expect offset 1 1; expect offset 0 0'", 1),
    ("cvsh --keep-going -c 'x; add'", 1),
    ("printf 'cvsh> x\\nerror: so it was\\ncvsh> add' | cvsh", 0), ("echo 'save x' > a; cvsh run a", 1),
    ("echo 'save x' > a; cvsh run --trust a", 0),
    ("echo 'source a' > a; cvsh run a", 1), ("cvsh -c state > /dev/full", 1),
    ("HOME=/dev/null XDG_STATE_HOME= cvsh learn --list", 0),
    ("head -c 17000000 /dev/zero | tr '\\0' a | cvsh | grep -q '16 MiB'", 0),
    ("cvsh -c 'data 9000; attrs all' 2>e | head -1; test ! -s e", 0),
  ])
  func theExitStatusSaysHowItWent(line: String, status: Int) throws {
    #expect(try Sandbox().shell(line).status == status)
  }

  @Test func theTranscriptsTheReadmeAndTheManualStillHold() throws {
    let result = try Sandbox().shell("cd '\(Sandbox.project)' && cvsh test --trust transcripts README.md Sources/cvsh")
    #expect(result.status == 0, "\(result.output)")
  }

  @Test func eachGoalOfTheCourseStartsUnmetAndItsSolutionMeetsIt() throws {
    let result = try Sandbox().shell(
      "cp '\(Sandbox.project)'/Sources/Shell/Learning/Lessons/* . && cvsh test --trust .")
    #expect(result.output.hasSuffix("\(Course.names.count) passed, 0 failed\n"), "\(result.output)")
  }

  @Test func aLessonJudgesTheStateAndKeepsProgress() throws {
    let sandbox = try Sandbox()
    let output = try sandbox.shell(
      "printf 'hint\\ndata names A B C | D E\\nsolution\\nsize 0.1 160x60\\n' | cvsh learn"
    ).output
    #expect(
      output.components(separatedBy: "Right.").count == 3 && output.contains("Hint:")
        && output.contains("Lesson complete"))
    #expect(
      try sandbox.shell("cvsh learn --list | grep -c done; cvsh learn </dev/null | head -1").output.hasPrefix(
        "1\nLesson 2 of"))
  }

  @Test func everyExampleInHelpRuns() throws {
    let sandbox = try Sandbox()
    for spec in CommandTable.all {
      try sandbox.write(spec.example, to: "example")
      #expect(try sandbox.shell("cvsh < example").status == 0, "\(spec.example)")
    }
  }

  @Test func aSavedSessionTestsCleanAndAChangeShowsAsADiff() throws {
    let sandbox = try Sandbox(files: ["items.csv": "id\ncvsh>\n"])
    try sandbox.shell(
      "mkdir sub; cvsh --keep-going -c 'data load items.csv; oops; help set; batch; insert 0.0; end; undo; items; save sub/s.cvsh'"
    )
    let saved = try sandbox.read("sub/s.cvsh")
    #expect(try saved.contains("cvsh> data load ../items.csv") && sandbox.shell("cvsh test sub").status == 0)

    let edited = saved.replacing("0: cvsh>", with: "0: Z")
    try sandbox.write(edited, to: "sub/s.cvsh")
    #expect(try sandbox.shell("cvsh test sub").output.contains("-  0: Z\n+  0: cvsh>"))
    #expect(
      try sandbox.shell("ulimit -f 0; cvsh test --update sub").status == 1 && sandbox.read("sub/s.cvsh") == edited)
    #expect(try sandbox.shell("cvsh test --update sub").status == 0 && sandbox.read("sub/s.cvsh") == saved)
  }

  @Test func aTranscriptFromWindowsOrAWebPageRunsLikeACleanOne() throws {
    let sandbox = try Sandbox(files: [
      "clean": "cvsh> data names \"a b\"\ncvsh> size 0 9x9\ncvsh> expect frame \"a b\" 0 0 9 9\n"
    ])
    try sandbox.shell("cvsh test --update clean")
    let pasted = try sandbox.read("clean").split(separator: "\n").map { line in
      "    "
        + (line.hasPrefix("cvsh>")
          ? line.replacing(" \"", with: "\u{A0}“").replacing("\"", with: "”").replacing("9x9", with: "9×9") : line)
        + "\r\n"
    }
    try Files.write(
      [0xFF, 0xFE] + pasted.joined().utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }, to: sandbox.path + "/pasted")
    #expect(try sandbox.shell("cvsh test pasted && cvsh < pasted").status == 0)
  }

  @Test func replayStepsBothWaysAndHandsOverItsState() throws {
    let sandbox = try Sandbox(files: ["a": "data 3\ndelete A\ndelete A\ndelete B\n"])
    let output = try sandbox.shell("printf 'c\\nb 2\\np\\nitems\\n' | cvsh replay a").output
    #expect(output.contains("Stopped at step 3") && output.hasSuffix("0: A B C\n"))
  }

  @MainActor @Test(arguments: Fuzzing.seeds)
  func fuzzedTranscriptsLessonsAndLogsAreReadWithoutHarm(seed: Int) {
    var generator = SeededGenerator(seed: seed)
    let logs = [
      "batch; insert 0.9; move 0.1 0.2; end", "view move 0.0 3.3", "view insert 0.1", "set ios 12; view delete 0.1",
    ].map { Desk("data 3").run($0).diagnostics[0].message }
    for _ in 0..<150 {
      let lines = Fuzzing.mutate(
        Course.lines(ofLesson: generator.draw(0...5)).joined(separator: "\n"), using: &generator
      ).components(separatedBy: "\n")
      _ = try? Lesson(lines: lines)
      let (transcript, output) = (
        Transcript(lines: lines),
        ["cvsh> x", "# y", "\\# z", "", Fuzzing.mutate("a b", using: &generator).printable + "."]
      )
      if let entry = transcript.entries.first {
        #expect(Transcript(lines: transcript.lines(withOutput: [entry.number: output])).entries[0].output == output)
      }
      let report = Session().run(.look(.explain(Fuzzing.mutate(generator.pick(logs), using: &generator))))
      #expect(report.answer != nil || report.codes == ["unrecognised-log"])
    }
  }
}
