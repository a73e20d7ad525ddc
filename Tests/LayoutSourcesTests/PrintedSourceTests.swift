import Foundation
import LayoutSources
import Reports
import TestSupport
import Testing

struct PrintedSourceTests {
  @Test(arguments: TeachingLayout.allCases)
  func aSourceHoldsEveryFileOfItsFolder(layout: TeachingLayout) throws {
    let folder = Sandbox.project + "/Sources/Layouts/" + layout.rawValue.capitalized
    let names = try FileManager.default.contentsOfDirectory(atPath: folder)
    #expect(!names.isEmpty)

    for name in names {
      let text = try String(contentsOfFile: folder + "/" + name, encoding: .utf8)
      let code = text.replacing("import CollectionKit\n", with: "")
      #expect(layout.source.contains(code), "\(name) is left out, or differs")
    }
  }

  @Test(arguments: TeachingLayout.allCases)
  func aSourceImportsOnlyUIKit(layout: TeachingLayout) {
    let imports = layout.source.split(separator: "\n").filter { $0.hasPrefix("import ") }
    #expect(imports == ["import UIKit"])
  }

  @Test(arguments: ["waterfall", "flow"])
  func theCommandPrintsTheSourceAndNothingElse(name: String) throws {
    let sandbox = try Sandbox()
    let result = try sandbox.shell("cvsh -c 'layout source \(name)' > Layout.swift")

    #expect(result.status == 0)
    #expect(result.output == "")
    #expect(try sandbox.read("Layout.swift") == TeachingLayout(rawValue: name)?.source)
  }

  @Test func theJSONHasTheSource() throws {
    struct Line: Decodable { let result: [String: String] }

    let output = try Sandbox().shell("cvsh --json -c 'layout source list'").output
    let line = try JSONDecoder().decode(Line.self, from: Data(output.utf8))
    #expect(line.result["source"] == TeachingLayout.list.source)
  }

  @Test(arguments: [
    ("layout source", "expected flow, columns, waterfall,"),
    ("layout source mosiac", "`mosaic`"),
    ("layout source list extra", "`extra` is not expected here"),
  ])
  func aMistakeIsExplained(command: String, explanation: String) throws {
    let result = try Sandbox().shell("cvsh -c '\(command)'")

    #expect(result.status != 0)
    #expect(result.output.contains(explanation))
  }
}
