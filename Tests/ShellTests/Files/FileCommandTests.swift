import TestSupport
import Testing

struct FileCommandTests {
  @Test func aSavedSessionSpellsItsPathsFromItsOwnFolder() throws {
    let sandbox = try Sandbox(files: ["items.csv": "id\ncvsh>\n", "sub/.keep": ""])
    let commands = ["data load items.csv", "oops", "help set", "data load none.csv", "items"]
    try sandbox.pipe(commands + ["save sub/saved.cvsh"], into: "--keep-going")

    let typedLines = try sandbox.shell("grep '^cvsh>' sub/saved.cvsh").lines
    #expect(typedLines == ["cvsh> data load ../items.csv", "cvsh> oops", "cvsh> items"])
    #expect(try sandbox.shell("cvsh test sub").status == 0)
  }

  @Test func aSavedSessionPrintsWhatTheSessionPrinted() throws {
    let script = "data 3; trace off; view delete 0.1; fix; batch; add; end; undo; items"
    let sandbox = try Sandbox(files: ["script": script])
    let printed = try sandbox.shell("cvsh run --keep-going script").output
    try sandbox.pipe([script, "save saved"], into: "--keep-going")

    #expect(try sandbox.read("saved") == printed)
  }

  @Test func aFigureAndAPageAreExported() throws {
    let sandbox = try Sandbox()
    try sandbox.pipe(["data names quince", "rotate", "export a.SVG", "export a.html"])

    #expect(try sandbox.read("a.SVG").contains("<svg"))
    #expect(try sandbox.read("a.SVG").contains("quince"))
    #expect(try sandbox.read("a.html").contains("data names quince"))
  }

  @Test func theStarterLayoutReplacesOnlyItself() throws {
    let sandbox = try Sandbox(files: ["Mine.swift": "// Mine"])

    #expect(try sandbox.pipe(["layout new A.swift", "layout new A.swift"]).status == 0)
    #expect(try sandbox.pipe(["layout new Mine.swift"]).output.contains("exists already"))
    #expect(try sandbox.read("Mine.swift") == "// Mine")
  }

  @Test(arguments: [
    ("export a.png", "syntax", "the name must end in .svg or .html"),
    ("save none/a.cvsh", "file", "cannot write none/a.cvsh: No such file or directory"),
    ("data load none.csv", "file", "cannot read none.csv: No such file or directory"),
    ("data load twice.csv", "bad-data", "twice.csv: row 3"),
    ("layout load empty", "file", "there are no Swift files in empty"),
    ("layout reload", "not-applicable", "nothing has been loaded"),
    ("source loop", "source-failed", "a file may not source itself"),
  ])
  func aFailureNamesItsCause(command: String, code: String, phrase: String) throws {
    let sandbox = try Sandbox(files: [
      "twice.csv": "id\na\na\n", "empty/Package.swift": "", "loop": "source loop",
    ])
    let outcome = try sandbox.pipe([command, "expect diagnostic \(code)"])

    #expect(outcome.status == 0, "\(outcome.output)")
    #expect(outcome.output.contains(phrase))
  }

  @Test func aSourcedFileFindsItsOwnNeighboursAndStopsAtAFailure() throws {
    let sandbox = try Sandbox(files: [
      "sub/a.cvsh": "data load items.csv\noops\nadd\n", "sub/items.csv": "id\nfig\n",
    ])
    let outcome = try sandbox.pipe([
      "source sub/a.cvsh", "expect diagnostic source-failed", "items",
    ])

    #expect(outcome.output.contains("sub/a.cvsh failed at line 2"))
    #expect(outcome.lines.last == "  0: fig")
  }

  @Test(arguments: ["save out", "export out.svg", "layout new out", "layout load A.swift"])
  func aFileNeedsTrustToWriteOrLoad(command: String) throws {
    let sandbox = try Sandbox(files: ["script": command])

    #expect(try sandbox.shell("cvsh run script").output.contains("[untrusted]"))
    #expect(try sandbox.shell("ls").lines == ["script"])
    #expect(try !sandbox.shell("cvsh run --trust script").output.contains("[untrusted]"))
  }
}
