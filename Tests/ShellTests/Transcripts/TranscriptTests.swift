import Testing

@testable import Shell

struct TranscriptTests {
  private let lines = [
    "A title",
    "  cvsh> batch",
    "    …> add",
    "    ...> end",
    "    first",
    "",
    "  \\# second",
    "",
    "  # About the next.",
    "  cvsh> oops; items",
    "  error: no",
    "  # The end.",
  ]

  @Test func inputOutputAndCommentaryAreToldApart() {
    let transcript = Transcript(lines: lines)

    #expect(transcript.entries.map(\.input) == ["batch", "add", "end", "oops; items"])
    #expect(transcript.entries[2].output == ["  first", "", "# second"])
    #expect(transcript.closingCommentary == ["  # The end."])
  }

  @Test func aStepGathersTheEntriesOfItsStatement() {
    let steps = Transcript(lines: lines).steps

    #expect(steps.map(\.statement.text) == ["batch; add; end", "oops", "items"])
    #expect(steps.map(\.commentary) == [["A title"], ["", "  # About the next."], []])
    #expect(steps.map(\.recordsFailure) == [false, true, true])
  }

  @Test func writingItsOwnOutputBackChangesNothing() {
    let transcript = Transcript(lines: lines)
    let outputs = Dictionary(
      uniqueKeysWithValues: transcript.entries.map { ($0.lineNumber, $0.output) })

    #expect(transcript.lines(withOutput: outputs) == lines)
  }

  @Test func aPlainScriptGetsPrompts() {
    let script = Transcript(lines: ["# Why.", "batch", "  add", "end"])

    #expect(script.isPlainScript)
    #expect(
      script.lines(withOutput: [4: ["done"]]) == [
        "# Why.", "cvsh> batch", "  ...> add", "  ...> end", "done",
      ])
  }

  @Test(arguments: [
    (["```cvsh", "a", "```", "```swift", "b", "```"], [1..<2]),
    (["````text", "```cvsh", "a", "```", "````"], []),
    (["~~~ cvsh title", "```", "~~~~"], [1..<2]),
    (["``cvsh", "  ```cvsh", "a"], [2..<3]),
  ])
  func fencesAreFoundInMarkdown(lines: [String], ranges: [Range<Int>]) {
    #expect(MarkdownFences.transcriptRanges(in: lines) == ranges)
  }
}
