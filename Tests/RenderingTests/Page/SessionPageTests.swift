import BatchUpdates
import CollectionKit
import Foundation
import Rendering
import Reports
import Simulation
import TestSupport
import Testing

/// The data in a page. `scripts/test-page` tries its scripts in a browser.
struct SessionPageTests {
  private let size = CGSize(100, 100)
  private let first = Element.cell(0, "A", size: CGSize(10, 20))
  private let second = Element.cell(1, "B", x: 30, size: CGSize(10, 20))

  private func list(_ key: String, in page: SessionPage) throws -> [Any] {
    let script = try #require(page.html.firstMatch(of: #/application/json">(.*?)</script>/#))
    let session = try JSONSerialization.jsonObject(with: Data(script.1.utf8)) as? [String: Any]
    return try #require(session?[key] as? [Any])
  }

  private func steps(in page: SessionPage) throws -> [[String: Any]] {
    try #require(list("steps", in: page) as? [[String: Any]])
  }

  @Test func aViewIsStoredOnceAndListedInRuns() throws {
    var page = SessionPage()
    page.add(source: ["a"], report: Report(), scene: Scene(size: size, [first, second]))
    page.add(source: ["b"], report: Report(), scene: Scene(size: size, [second, first]))
    #expect(try list("items", in: page).count == 2)
    #expect(try steps(in: page).map { $0["i"] as? [Int] } == [[0, 2], [1, 1, 0, 1]])
    #expect(page.html.contains(#"["0.1",0,0,[35,10,10,20,1]]"#))
  }

  @Test func onlyTheMotionsThatTheScenesDoNotShowAreStored() throws {
    let third = Element.cell(2, "C", size: size)
    var report = Report()
    report.motions = [
      MotionRecord(source: first.key, destination: first.key, initial: first, final: first),
      MotionRecord(source: second.key, destination: nil, initial: second, final: second),
      MotionRecord(source: nil, destination: third.key, initial: third, final: third),
    ]

    var page = SessionPage()
    page.add(source: ["a"], report: Report(), scene: Scene(size: size, [first, second]))
    page.add(source: ["b"], report: report, scene: Scene(size: size, [first, third]))
    let step = try steps(in: page)[1]
    #expect(step["from"] as? [[Int]] == [[2, 2]])
    #expect(step["to"] as? [[Int]] == [[1, 1]])
  }

  @Test func aStepIsMarkedByItsWorstDiagnostic() throws {
    let warning = Diagnostic(.warning, .limit, "hm")
    var page = SessionPage()
    for diagnostics in [[], [warning], [warning, .error(.limit, "no")]] {
      page.add(source: [], report: Report(diagnostics: diagnostics), scene: Scene(size: size, []))
    }
    #expect(try steps(in: page).map { $0["d"] as? String } == [nil, "warning", "failure"])
  }

  @Test func tooManyLinesAndViewsAreCounted() throws {
    let scene = Scene(size: size, (0..<607).map { .cell($0, nil, size: size) })
    var page = SessionPage()
    page.add(source: [], report: Report(notes: (0..<65).map(String.init)), scene: scene)
    #expect(try steps(in: page)[0]["more"] as? Int == 7)
    #expect(page.html.contains(#""59","... 5 more lines""#))
  }

  @Test func aUsersTextCannotEndTheScript() throws {
    let markup = "</script><!--<img src=x>"
    let scene = Scene(size: size, [.cell(0, markup, size: size).with { $0.text = markup }])
    var page = SessionPage()
    page.add(source: [markup], report: Report(notes: [markup]), scene: scene)
    #expect(try list("lines", in: page).first as? String == markup)
    #expect(page.html.ranges(of: "</script>").count == 2)
    #expect(!page.html.contains("<img"))
    #expect(!page.html.contains("<!--"))
  }

  @MainActor @Test func aLongSessionOfAMillionItemsIsASmallPage() throws {
    let session = Desk("data 1000000").session
    var request = Request(.edit(.both, .insert(.path(ItemPath(0, 3)), NewItem())))
    request.wantsScene = true

    var page = SessionPage()
    for _ in 0..<100 {
      let report = session.run(request)
      page.add(source: request.command.lines, report: report, scene: try #require(report.scene))
    }
    #expect(page.html.utf8.count < 80_000)
  }
}
