import SourceExchange
import Testing

@testable import SourceTool

struct LibrarySourceTests {
  private func settings(in source: String) -> [String] {
    source.matches(of: /ifSettable\("(\w+)"/).map { String($0.1) }
  }

  @Test(arguments: [
    ("var gap: CGFloat = 1, pad: CGFloat = 2", ["gap", "pad"]),
    ("var top, bottom: CGFloat", ["top", "bottom"]),
    ("private var (rows, columns) = (2, 3)", ["rows", "columns"]),
    ("var `default` = 1 { didSet {} }", ["default"]),
    ("#if os(tvOS)\nvar focus = 1\n#else\nvar touch = 1\n#endif", ["touch"]),
    ("#if DEBUG\nvar slow = true\n#endif\nvar gap = 1", ["gap"]),
    ("let a = 1; lazy var b = 1; weak var c: A?; var d: Int!; static var e = 1", []),
    ("@available(iOS 11, *) var a = 1; override var b: Int { didSet {} }", []),
  ])
  func eachStoredVariableIsOfferedAsASetting(body: String, names: [String]) throws {
    let load = try prepare("class Grid: UICollectionViewLayout {\n\(body)\n}")
    #expect(settings(in: load.sources[0]) == names)
    #expect(settings(in: load.sourcesWithoutSettings[0]).isEmpty)
  }

  @Test func generatedCodeGoesInTheFileOfWhatItNames() throws {
    let sources = try prepare(
      "private protocol P {}",
      "class Base: UICollectionViewLayout { private var delegate: P? }",
      "private class Grid: Base {}"
    ).sources
    #expect(sources.map { $0.contains("extension SimulatedApp: P") } == [true, false, false])
    #expect(sources.map { $0.contains("delegate = SimulatedApp.current") } == [false, true, false])
    #expect(sources.map { $0.contains(PreparedLoad.entrySymbol) } == [false, false, true])
  }

  @Test func theCompilerIsToldTheUsersPathWhateverItHolds() throws {
    let file = SourceFile(path: #"/a "b"\c.swift"#, text: "class Grid: UICollectionViewLayout {}")
    let source = try LoadPlan(LoadRequest(files: [file])).prepared().sources[0]
    #expect(source.lines[0] == #"#sourceLocation(file: "/a \"b\"\\c.swift", line: 1)"#)
  }
}
