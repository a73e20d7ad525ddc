import LineEditor
import TestSupport
import Testing

struct HistoryFileTests {
  private let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
  }

  private func openHistory() -> HistoryFile {
    HistoryFile(path: sandbox.path(of: "history"))
  }

  @Test func everyShortMixOfEscapesComesBackAsItWas() {
    let letters = ["\\", "n", "\n"]
    let pairs = letters.flatMap { first in letters.map { first + $0 } }
    let entries = pairs + pairs.flatMap { first in pairs.map { first + $0 } }

    var history = openHistory()
    for entry in entries {
      #expect(history.append(entry))
    }
    #expect(history.readNewEntries() == entries)
  }

  @Test func eachShellSeesWhatTheOtherAddsOnce() {
    var first = openHistory()
    var second = openHistory()

    #expect(first.append("one"))
    #expect(first.readNewEntries() == ["one"])
    #expect(second.append("two"))
    #expect(first.readNewEntries() == ["two"])
    #expect(second.readNewEntries() == ["one", "two"])
  }

  @Test func damagedLinesAreSkippedAndACutLineIsEnded() throws {
    let bytes = Array("old\n".utf8) + [0xFF, 10] + Array("\u{1B}[2J\ncut".utf8)
    try sandbox.write(bytes: bytes, to: "history")
    var history = openHistory()

    #expect(history.append("new"))
    #expect(history.readNewEntries() == ["old", "cut", "new"])
  }

  @Test func aLargeFileIsCutToItsNewerWholeLines() throws {
    let entries = (0..<3000).map { String(repeating: "x", count: 1000) + "\($0)" }
    try sandbox.write(entries.joined(separator: "\n") + "\n", to: "history")
    var history = openHistory()
    _ = history.readNewEntries()

    #expect(openHistory().append("new"))

    // Half of the limit of 2 MiB holds 1,043 whole lines of 1,005 bytes.
    #expect(history.readNewEntries() == entries.suffix(1043) + ["new"])
  }

  @Test func aHugeEntryIsNotStored() {
    #expect(!openHistory().append(String(repeating: "x", count: 100_000)))
  }

  @Test func aPipeInItsPlaceIsLeftAlone() throws {
    try sandbox.shell("mkfifo history")
    var history = openHistory()

    #expect(!history.append("one"))
    #expect(history.readNewEntries() == [])
  }
}
