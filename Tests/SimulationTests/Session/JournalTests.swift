import Rendering
import Reports
import TestSupport
import Testing

@testable import Simulation

@MainActor
struct JournalTests {
  @Test(arguments: Fuzzing.seeds)
  func aFuzzedSessionEndsLikeAFreshRunOfItsJournal(seed: Int) {
    var generator = SeededGenerator(seed: seed)
    var failureCount = 0

    for _ in 0..<12 {
      let desk = Desk("data 6 3")
      let commands = (0..<30).map { _ in randomCommand(using: &generator) }
      for command in commands {
        let report = desk.attempt(command)
        if !report.isOK { failureCount += 1 }

        let lines = ReportText(style: Style(), detail: .full).lines(for: report, source: [command])
        #expect(!lines.contains { $0.plainText.contains("\u{1B}") })
      }

      let fresh = Desk(desk.session.journal.commands.flatMap(\.lines).joined(separator: "\n"))
      for look in ["state", "items", "visible", "cells", "stats"] {
        #expect(desk.text(look) == fresh.text(look), "\(look) after \(commands)")
      }
    }
    #expect(failureCount > 50)
  }

  /// One in three is damaged.
  private func randomCommand(using generator: inout SeededGenerator) -> String {
    let command = generator.pick(Fuzzing.commands)
    return generator.draw(0...2) == 0 ? Fuzzing.mutate(command, using: &generator) : command
  }
}
