import TestSupport
import Testing

@MainActor
struct FuzzerTests {
  private let flawed = "data 12; layout waterfall; set flaw stale-cache"

  @Test func aSoundLayoutSurvives() {
    let summary = Desk("data 12").prose("fuzz 30 seed 4")
    #expect(summary == "Fuzzed flow for 30 steps with seed 4: nothing found.")
  }

  @Test func theSameSeedGivesTheSameRun() {
    #expect(Desk(flawed).text("fuzz 50 seed 2") == Desk(flawed).text("fuzz 50 seed 2"))
  }

  @Test(arguments: 1...3)
  func aFailureIsShrunkToAScriptThatShowsIt(seed: Int) throws {
    let report = Desk(flawed).run("fuzz 50 seed \(seed)")
    #expect(!report.isOK)
    guard case .audit(_, let script?) = report.answer else {
      Issue.record("The fuzzer gave no script.")
      return
    }

    #expect(script.count <= 8)
    #expect(script.last == "check")
    #expect(!Desk().attempt(script.joined(separator: "\n")).isOK)
  }
}
