import BatchUpdates
import CollectionKit
import Rendering
import Reports
import TestSupport
import Testing

struct AnswerTextTests {
  private let cell = Element.cell(0, "A", size: CGSize(50, 50))

  @Test func numbersAreSetRightAndWideIDsKeepTheColumns() {
    let other = Element.cell(10, "日本", x: 137.5, size: CGSize(5, 1_000_000))
    let expected = [
      "  path  id        x  y  width   height",
      "  0.0   A         0  0     50       50",
      "  0.10  日本  137.5  0      5  1000000",
    ]
    #expect(Answer.attributes([cell, other], total: 2).text() == expected)
  }

  @Test func aColumnWithNothingInItIsLeftOut() {
    let lines = Answer.attributes([cell.with { $0.id = nil }], total: 1).text()
    #expect(lines.first == "  path  x  y  width  height")
  }

  @Test func aCutTableSaysHowManyAreMissing() {
    #expect(Answer.attributes([cell], total: 8).text()[2].hasPrefix("  ... 7 more. "))
    #expect(Answer.attributes([], total: 0).text() == ["No attributes."])
  }

  @Test func whatDiffersFromAPlainCellIsNoted() {
    let odd = cell.with {
      $0.zIndex = 2
      $0.alpha = 0.5
      $0.isHidden = true
      $0.isSelected = true
      $0.text = "abcdefghijklmnopqrstuvwxyz"
      $0.isTruncated = true
    }
    let notes = #"  z 2, alpha 0.5, hidden, selected, "abcdefghijklmnopq...", truncated"#
    #expect(Answer.attributes([odd], total: 1).text()[1].hasSuffix(notes))
  }

  private static let transforms: [String: [CGFloat]] = [
    "turned 90": [0, 1, -1, 0],
    "scaled 2": [2, 0, 0, 2],
    "scaled 1x3": [1, 0, 0, 3],
    "turned -90, scaled 2": [0, -2, 2, 0],
    "transformed": [1, 0, 0, 1],
  ]

  @Test(arguments: transforms)
  func aTransformIsToldAsATurnAndAScale(note: String, matrix: [CGFloat]) {
    let lines = Answer.attributes([cell.with { $0.transform = matrix }], total: 1).text()
    #expect(lines[1].hasSuffix("50  " + note))
  }

  @Test func itemsAreListedBySectionAndByWhoHoldsThem() {
    let model = Listing(names: ["fruit", nil], counts: [2, 0], ids: [["fig", "sea grape"], []])
    let view = Listing(names: [], counts: [], ids: [])
    let expected = [
      "  model 0 fruit: fig \"sea grape\"",
      "  model 1: (empty)",
      "  view  no sections",
    ]
    #expect(Answer.items(model: model, view: view).text() == expected)
  }

  @Test func aCutListingStopsAfterSomeSections() {
    let listing = Listing(
      names: Array(repeating: nil, count: 300),
      counts: Array(repeating: 1, count: 300),
      ids: [["A"]] + Array(repeating: [], count: 299)
    )
    let lines = Answer.items(model: listing, view: nil).text()
    #expect(lines.count == 201)
    #expect(lines.last == "  ... 299 more. --json is never cut.")
  }

  @Test func cellsAreFollowedByTheReusePool() {
    let record = CellRecord(
      number: 4, path: ItemPath(0, 1), id: "B", timesReused: 2, text: "Hi", staleness: "old"
    )
    let answer = Answer.cells(onScreen: [record], total: 1, pool: Array(1...13), made: 14)
    let expected = [
      "          path  shows  reused  text",
      "  cell 4  0.1   B           2  \"Hi\"  old",
      "14 cells made: 1 on screen, 13 in the reuse pool, next first: 1 2 3 4 5 6 7 8 9 10 11 12 ...",
    ]
    #expect(answer.text(width: 100) == expected)
  }

  @MainActor @Test func theStateNamesTheDeviceAndAnyDisagreement() {
    let desk = Desk("device ipad; rotate; data 2; select B; model counts none")
    let lines = desk.run("state").text()
    #expect(lines.contains { $0.hasPrefix("  device          ipad, landscape, scale 2, iOS ") })
    #expect(lines.contains("  counts          2   (the model has none)"))
    #expect(lines.contains("  selected        0.1"))
  }

  @MainActor @Test func theStateCutsALongListOfCounts() {
    let lines = Desk("data" + String(repeating: " 1", count: 17)).run("state").text()
    let sixteen = String(repeating: "1 ", count: 16)
    #expect(lines.contains("  counts          \(sixteen)... (17 sections)"))
  }

  @Test func statisticsAndSettingsAreTables() {
    let tally = Tally(receiver: "layout", name: "prepare", last: 1, total: 12)
    #expect(Answer.stats([tally]).text() == ["  last  total", "     1     12  layout  prepare"])
    #expect(Answer.stats([]).text() == ["No calls yet."])

    let setting = SettingRecord(owner: "flow", name: "itemSize", value: "5x5", choices: [])
    #expect(Answer.settings([setting]).text() == ["  flow  itemSize  5x5"])
  }

  @Test(arguments: [
    ("pager", "  *  pager      full-screen pages"),
    ("Mine", "  *  Mine       your own, loaded from Swift"),
  ])
  func onlyTheCurrentLayoutHasAStar(name: String, line: String) {
    #expect(Answer.layouts(current: name).text().filter { $0.contains("*") } == [line])
  }

  @Test func aDerivationIsAListOfSteps() {
    let answer = Answer.derivation(title: "0.1", Derivation(["one two three", "four"]))
    #expect(answer.text(width: 12) == ["0.1.", "  - one two", "    three", "  - four"])
  }

  @Test func anExplanationLeavesOutItsEmptySections() {
    var explanation = LogExplanation(code: .limit, message: "", happened: ["This."], causes: [])
    explanation.script = ["data 3"]
    explanation.invented = ["That."]
    let expected = [
      "What happened [limit]", "  - This.",
      "The smallest script that raises it", "  data 3",
      "What was invented", "  - That.",
    ]
    #expect(Answer.explanation(explanation).text() == expected)
  }

  @Test func codeIsPrintedAsItIs() {
    #expect(Answer.batches([], swift: nil).text() == ["No difference."])
    #expect(Answer.batches([], swift: "// a\n  b()").text() == ["// a", "  b()"])
    #expect(Answer.source("a\n\n  b\n").text() == ["a", "", "  b"])
    #expect(Answer.audit(summary: "Found.", script: ["add"]).text() == ["Found.", "    add"])
  }

  @Test func eachKindOfPassageHasItsShape() {
    let passages: [Passage] = [
      .heading("Title"),
      .rows([["a", "one two three"], ["bcd", "four"]]),
      .definitions([["term", "one two three"]]),
      .example("data 3; rotate"),
      .task("one two three"),
      .success("Done."),
      .verbatim("  one two three four"),
    ]
    let expected = [
      "Title",
      "  a    one two", "       three", "  bcd  four",
      "  term", "      one two", "      three",
      "Example: data 3; rotate",
      "Task: one two", "      three",
      "Done.",
      "  one two three four",
    ]
    #expect(Answer.passages(passages).text(width: 14) == expected)
  }

  @Test func proseStaysNarrowOnAWideTerminal() {
    let paragraph = Passage.paragraph(String(repeating: "word ", count: 40))
    #expect(Answer.passages([paragraph]).text(width: 300).map(\.count) == [99, 99])
  }
}
