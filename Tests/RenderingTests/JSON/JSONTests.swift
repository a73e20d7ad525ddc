import Foundation
import Rendering
import Reports
import TestSupport
import Testing

@MainActor
struct JSONTests {
  private typealias Object = [String: Any]

  /// The report's JSON, as Foundation reads it back.
  private func object(for report: Report, includingCalls: Bool = true) throws -> Object {
    let text = report.json(command: "x", line: 4, includingCalls: includingCalls).serialized
    return try #require(JSONSerialization.jsonObject(with: Data(text.utf8)) as? Object)
  }

  private func first(_ key: String, in object: Object) throws -> Object {
    try #require((object[key] as? [Object])?.first)
  }

  /// The keys in alphabetical order, with spaces between.
  private func keys(of value: Any?) throws -> String {
    try #require(value as? Object).keys.sorted().joined(separator: " ")
  }

  @Test func keysKeepTheirOrderAndANilIsLeftOut() {
    let json = JSON(["z": .flag(true), "gone": nil, "a": .list([.null, .number(2), .number(0.1)])])
    #expect(json.serialized == #"{"z":true,"a":[null,2,0.1]}"#)
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity])
  func aNumberThatJSONLacksIsNull(number: Double) {
    #expect(JSON.number(number).serialized == "null")
  }

  @Test func whatCouldSteerATerminalIsEscaped() {
    let json = JSON.text("\"\\\n\t\u{1B}\u{7F}\u{202E}é")
    #expect(json.serialized == #""\"\\\n\u0009\u001b\u007f\u202eé""#)
  }

  @Test func everyEarlyScalarReadsBack() throws {
    let text = String(String.UnicodeScalarView((0..<0x2100).compactMap { Unicode.Scalar($0) }))
    let data = Data(JSON.text(text).serialized.utf8)
    #expect(try JSONDecoder().decode(String.self, from: data) == text)
  }

  @Test func anEmptyReportHasTheKeysThatAreAlwaysThere() {
    let text = Report().json(command: "x", line: 4, includingCalls: true).serialized
    #expect(text == #"{"command":"x","line":4,"ok":true,"calls":[],"diagnostics":[],"result":{}}"#)
  }

  @Test(arguments: [
    ("attrs all", "attributes"),
    ("items", "names sections"),
    ("model add; items", "names sections view"),
    ("cells", "cells made pool"),
    ("stats", "last total"),
    ("set", "settings"),
    ("layout", "current layouts"),
    ("why A", "frame steps title"),
    ("diff swift B", "batches swift"),
    ("check", "summary"),
    ("show", "text"),
    (
      "explain attempt to delete item 4 from section 0 which only contains 4 items before the update",
      "causes code happened invented message script"
    ),
    (
      "state",
      """
      adjustedContentInset bounds contentSize counts device ios landscape layout modelCounts \
      safeAreaInsets scale selected visible
      """
    ),
  ])
  func eachAnswerKeepsTheKeysOfTheFirstRelease(command: String, released: String) throws {
    let result = try object(for: Desk("data 3").run(command))["result"]
    let found = try keys(of: result).split(separator: " ")
    #expect(Set(released.split(separator: " ")).subtracting(found).isEmpty)
  }

  @Test func aBatchReportsItsMapItsAnimationAndItsCells() throws {
    let json = try object(for: Desk("data 3").run("batch; delete A; end"))
    let update = try first("updates", in: json)
    let deletion = try #require((update["map"] as? [Object])?.first { $0["to"] is NSNull })

    #expect(update["complete"] as? Bool == true)
    #expect(deletion["from"] as? [Int] == [0, 0])
    #expect((json["cells"] as? Object)?["left"] as? [String] == ["0.0"])
    #expect((json["status"] as? Object)?["visible"] as? [String] == ["0.0..0.1"])
    #expect(try keys(of: first("animation", in: json)) == "final initial")
  }

  @Test func callsAreListedOnlyIfTheyAreWanted() throws {
    let report = Desk("data 600").run("scroll to 700")
    let calls = try #require(object(for: report)["calls"] as? [Object])
    let question = try #require(
      calls.first { $0["method"] as? String == "shouldInvalidateLayout(forBoundsChange:)" }
    )
    #expect(question["to"] as? String == "layout")
    #expect(question["arguments"] as? [[Double]] == [[0, 700, 375, 667]])
    #expect(question["result"] as? Bool == false)
    #expect(try (object(for: report, includingCalls: false)["calls"] as? [Any])?.isEmpty == true)
  }

  @Test func idsAndNumbersAreExact() throws {
    let report = Desk(hostileIDs + "; set itemSize 33.3333x10").run("attrs 0.1")
    let result = try #require(object(for: report)["result"] as? Object)
    let cell = try first("attributes", in: result)
    #expect(cell["id"] as? String == "\u{1B}[2J")
    #expect((cell["frame"] as? [Double])?.suffix(2) == [33.3333, 10])
  }

  @Test func aDiagnosticCarriesItsPlaceItsReasonsAndItsFix() throws {
    var diagnostic = Diagnostic.error(.badPath, "no")
    diagnostic.place = Diagnostic.Place(text: "tap Z", columns: 4..<5)
    diagnostic.suggestion = "A"
    diagnostic.marks = [Diagnostic.Mark(line: 1, text: "tap Z", note: "here")]
    diagnostic.why = ["Because."]
    diagnostic.fix = ["tap A"]

    let report = try object(for: Report(diagnostics: [diagnostic]))
    let json = try first("diagnostics", in: report)
    #expect(report["ok"] as? Bool == false)
    #expect(json["code"] as? String == "bad-path")
    #expect(json["message"] as? String == "no; did you mean `A`?")
    #expect(json["column"] as? Int == 5)
    #expect(json["why"] as? String == "Line 1, `tap Z`: here.\nBecause.")
    #expect(json["fix"] as? [String] == ["tap A"])
  }
}
