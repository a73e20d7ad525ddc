import Testing

@testable import LineEditor

struct TabResponseTests {
  @Test(arguments: [
    (["rotate"], "rotate "),
    (["rows/"], "rows/"),
    (["r0."], "r0."),
    (["reload", "reloaded"], "reload"),
  ])
  func aWordIsCompletedAsFarAsItIsCertain(candidates: [String], word: String) {
    let response = TabResponse(partial: "r", candidates: candidates, terminalWidth: 80)
    #expect(response == .replace(with: word))
  }

  @Test func candidatesThatShareNoMoreAreListedInColumns() {
    let response = TabResponse(
      partial: "re", candidates: ["redo", "reset", "re"], terminalWidth: 21)
    #expect(response == .list(["redo   reset  ", "re     "]))
  }

  @Test func aLongListIsCut() {
    let candidates = (100..<300).map(String.init)
    let rows = candidates.prefix(120).map { $0 + "  " }

    let response = TabResponse(partial: "", candidates: candidates, terminalWidth: 1)
    #expect(response == .list(rows + ["... 80 more"]))
  }

  @Test func noCandidatesDoNothing() {
    #expect(TabResponse(partial: "x", candidates: [], terminalWidth: 80) == nil)
  }
}
