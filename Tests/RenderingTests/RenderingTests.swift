import CollectionKit
import Foundation
import Rendering
import Reports
import Simulation
import TestSupport
import Testing

@MainActor
struct RenderingTests {
  private let hostile = #"data names "</text><script>" "\u{1b}[2J" 日本語 👍🏽"#

  @Test(
    arguments: [
      "data 40", "data 4000; set itemSize 3x3", "data 30; layout circle", "data 5 6 7; layout store",
      "data 9; resize 1e6x10",
    ], [(80, 24), (30, 10), (200, 50)])
  func aPictureFitsItsTerminal(setup: String, size: (Int, Int)) {
    var style = Style()
    (style.width, style.pictureRows) = size
    for command in ["show", "show all ascii"] {
      let text = Desk(setup).text(command, style: style)
      let lines = text.split(separator: "\n")
      #expect(
        lines.allSatisfy { String($0).columns <= size.0 } && lines.count { "╔║╚█+|%".contains($0.first!) } <= size.1)
      #expect(text.allSatisfy(\.isASCII) == command.hasSuffix("ascii"))
    }
  }

  @Test func wideAndControlCharactersKeepThePictureSquare() {
    let text = Desk(hostile + "; set itemSize 170x80").text("show")
    #expect(Set(text.split(separator: "\n").filter { $0.hasPrefix("║") }.map { String($0).columns }).count == 1)
    #expect(text.contains("0.2 日本語") && !text.contains("\u{1B}"))
  }

  @Test func jsonKeepsItsKeysAndItsNumbers() throws {
    let line = Desk(hostile + "; set itemSize 33.3333x10").run("attrs 0.1").json(
      command: "attrs 0.1", line: 4, includingCalls: true
    ).serialized
    let object = try #require(JSONSerialization.jsonObject(with: Data(line.utf8)) as? [String: Any])
    let cell = try #require(((object["result"] as? [String: Any])?["attributes"] as? [[String: Any]])?.first)
    #expect(
      Set(object.keys) == ["command", "line", "ok", "calls", "diagnostics", "result"] && !line.contains("\u{1B}"))
    #expect(cell["id"] as? String == "\u{1B}[2J" && (cell["frame"] as? [Double])?[2] == 33.3333)
  }

  @Test func aFigureKeepsTextAsText() {
    guard case .picture(let scene, _) = Desk(hostile + "; set itemSize 300x50").run("show all").answer else {
      Issue.record("no picture")
      return
    }
    #expect(Figure(scene).svg.contains("&lt;/text&gt;&lt;script&gt;") && !Figure(scene).svg.contains("<script"))
  }

  @Test func aLongSessionOfAMillionItemsIsASmallPage() throws {
    let (desk, command) = (Desk("data 1000000"), Command.edit(.both, .insert(.path(.init(0, 3)), NewItem())))
    var (page, request) = (SessionPage(), Request(command))
    request.wantsScene = true
    for _ in 0..<100 {
      let report = desk.session.run(request)
      page.add(source: command.lines, report: report, scene: try #require(report.scene))
    }
    #expect(page.html.utf8.count < 80_000)
  }
}
