import Foundation
import Reports
import Simulation
import TestSupport
import Testing

@testable import Shell

@MainActor
struct FuzzedInputTests {
  private static let rounds = 150

  @Test(arguments: Fuzzing.seeds)
  func aMangledLessonIsWholeOrRefusedAndKeepsAnyOutput(seed: Int) {
    var generator = SeededGenerator(seed: seed)
    for _ in 0..<Self.rounds {
      let original = Course.lines(ofLesson: generator.draw(0...5)).joined(separator: "\n")
      let lines = Fuzzing.mutate(original, using: &generator).components(separatedBy: "\n")

      for task in (try? Lesson(lines: lines))?.tasks ?? [] {
        #expect(!task.goals.isEmpty)
      }

      let transcript = Transcript(lines: lines)
      guard let entry = transcript.entries.first else { continue }

      let oddLine = Fuzzing.mutate("a b", using: &generator).printable + "."
      let output = ["cvsh> x", "# y", "\\# z", "", oddLine]
      let rewritten = Transcript(lines: transcript.lines(withOutput: [entry.lineNumber: output]))
      #expect(rewritten.entries[0].output == output)
    }
  }

  @Test(arguments: Fuzzing.seeds)
  func aMangledLogIsExplainedOrRefused(seed: Int) {
    let crashes = [
      "batch; insert 0.9; move 0.1 0.2; end", "view move 0.0 3.3", "view insert 0.1",
      "set ios 12; view delete 0.1",
    ]
    let logs = crashes.map { Desk("data 3").run($0).diagnostics[0].message }

    var generator = SeededGenerator(seed: seed)
    for _ in 0..<Self.rounds {
      let log = Fuzzing.mutate(generator.pick(logs), using: &generator)
      let report = Session().run(.look(.explain(log)))

      if report.answer == nil {
        #expect(report.diagnostics.map(\.code) == [.unrecognisedLog])
      }
    }
  }
}
