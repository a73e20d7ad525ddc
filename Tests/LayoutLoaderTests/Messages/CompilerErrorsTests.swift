import Reports
import SourceExchange
import Testing

@testable import LayoutLoader

struct CompilerErrorsTests {
  private let files = [
    SourceExchange.SourceFile(path: "/My App/A.swift", text: "first\n  second  \nthird")
  ]
  private let load = PreparedLoad(
    name: "Grid", notes: [], sources: [], sourcesWithoutSettings: [], setupFile: "the setup file",
    declaredTypes: ["UIGrid"])

  private func errors(_ lines: [String]) throws -> CompilerErrors {
    try #require(CompilerErrors(in: lines.joined(separator: "\n"), files: files))
  }

  private func diagnostics(_ lines: [String]) throws -> [Diagnostic] {
    try errors(lines).diagnostics(for: load, from: files)
  }

  private func error(_ message: String, line: Int = 1) -> String {
    "/My App/A.swift:\(line):7: error: \(message)"
  }

  @Test func anErrorShowsItsFileAndTheLineAsWritten() throws {
    let diagnostic = try #require(try diagnostics([error("wrong", line: 2)]).first)
    #expect(diagnostic.code == .layoutCompile)
    #expect(diagnostic.message == "A.swift:2: wrong")
    #expect(diagnostic.marks == [Diagnostic.Mark(line: 2, text: "second", note: "")])
  }

  @Test func anErrorPastTheEndOfTheFileShowsNoLine() throws {
    #expect(try diagnostics([error("expected '}'", line: 4)]).map(\.marks) == [[]])
  }

  @Test func eachMessageIsShownOnceAndEightAtMost() throws {
    let lines = (1...20).map { error("fault \(($0 + 1) / 2)", line: $0) }
    let expected = (1...8).map { "A.swift:\(2 * $0 - 1): fault \($0)" }
    #expect(try diagnostics(lines).map(\.message) == expected)
  }

  @Test(arguments: [
    "", "<unknown>:0: error: no such module", "/My App/A.swift:1:1: note: here",
    "/My App/A.swift:0: error: nowhere", "/Other/B.swift:1:1: error: wrong",
  ])
  func outputThatBlamesNoLineHasNoErrors(output: String) {
    #expect(CompilerErrors(in: output, files: files) == nil)
  }

  @Test func anErrorInGeneratedCodeCountsOnlyWhenTheUserHasNone() throws {
    let generated = PreparedLoad.generatedFile + ":3:1: error: no witness"
    #expect(try diagnostics([generated, error("wrong")]).map(\.message) == ["A.swift:1: wrong"])

    let diagnostic = try #require(try diagnostics([generated]).first)
    #expect(diagnostic.message == "the generated wiring does not compile: no witness")
    #expect(diagnostic.why.last == "\nthe setup file")
  }

  @Test func pruningNarrowsTheErrorsToThoseThatItDidNotCure() throws {
    let whole = try errors([error("cured"), error("in the way", line: 2)])
    let pruned = try errors([error("in the way", line: 2), error("caused", line: 3)])
    #expect(whole.narrowed(to: pruned).inUsersCode.map(\.line) == [2])
    #expect(try whole.narrowed(to: errors([error("caused")])).inUsersCode.map(\.line) == [1, 2])
  }

  @Test(arguments: [
    ("cannot find 'AVPlayer' in scope", "AVPlayer is an API that is missing here"),
    ("cannot find type 'Photo' in scope", "If Photo is elsewhere in your app"),
    ("cannot find 'CGrid' in scope", "If CGrid is elsewhere in your app"),
    ("value of type 'UIView?' has no member 'snp'", "UIView.snp is an API that is missing here"),
    ("value of type 'any UIItem' has no member 'x'", "UIItem.x is an API that is missing here"),
  ])
  func aMissingNameIsExplained(message: String, opening: String) throws {
    let explanation = try #require(try diagnostics([error(message)]).first?.why.first)
    #expect(explanation.hasPrefix(opening))
  }

  @Test(arguments: [
    "cannot find 'gap' in scope",
    "value of type 'UIGrid' has no member 'gap'",
    "value of type '[UIView]' has no member 'gap'",
    "missing return in 'UIView' getter",
  ])
  func anotherErrorSpeaksForItself(message: String) throws {
    #expect(try diagnostics([error(message)]).map(\.why) == [[]])
  }
}
