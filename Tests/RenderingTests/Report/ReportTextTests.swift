import BatchUpdates
import CollectionKit
import Rendering
import Reports
import Testing

struct ReportTextTests {
  private let first = Reference.path(ItemPath(0, 0))

  @Test func thePartsComeInOrder() {
    var report = Report(
      diagnostics: [.error(.syntax, "no")],
      notes: ["A note."],
      answer: .audit(summary: "An answer.", script: nil)
    )
    report.preface = ["  Read one two"]
    report.printed = "hi\n"
    report.wasRefused = true

    let expected = [
      "  Read one", "      two", "  print   hi", "A note.", "error: no", "An answer.",
      "Nothing changed.",
    ]
    #expect(report.text(width: 12) == expected)
  }

  @Test func batchesComeBeforeWhatTheyDid() {
    let report = Report(notes: ["Done."], answer: .batches([["add"]], swift: nil))
    #expect(report.text() == ["  batch", "    add", "  end", "Done."])
  }

  @Test func theStatusLineBreaksBetweenPhrases() {
    var report = Report()
    report.status = ViewStatus(
      offset: CGPoint(x: 0, y: 5),
      contentSize: CGSize(10, 20),
      visible: [],
      selected: [first],
      readings: [Reading(name: "page", value: 2)]
    )
    #expect(report.text() == ["offset 0,5   content 10x20   visible none   selected 0.0   page 2"])
    #expect(
      report.text(width: 26) == [
        "offset 0,5   content 10x20", "visible none", "selected 0.0   page 2",
      ])
  }

  @Test func anUpdateListsItsItemsAndWhereEachRunWent() {
    let runs = [
      UpdateSummary.Run(from: ItemPath(0, 0), to: nil, count: 1, ids: ["A"]),
      UpdateSummary.Run(from: ItemPath(0, 1), to: ItemPath(0, 0), count: 3, ids: ["B", "C"]),
      UpdateSummary.Run(from: nil, to: ItemPath(0, 3), count: 1, ids: []),
    ]
    var report = Report()
    report.updates = [
      UpdateSummary(runs: runs, isComplete: false, items: ["x", "y"], itemCount: 5)
    ]

    let expected = [
      "  updates x, y, ... 3 more",
      "  map     0.0       -> deleted   A",
      "          0.1..0.3  -> 0.0..0.2  B C ...",
      "          new       -> 0.3",
      "          (only the items on screen or named)",
    ]
    #expect(report.text() == expected)
    #expect(report.text(.none).isEmpty)
  }

  @Test func aWholeSectionIsARunOfItsOwn() {
    let run = UpdateSummary.Run(from: nil, to: ItemPath(section: 1), count: 1, ids: [])
    var report = Report()
    report.updates = [UpdateSummary(runs: [run], isComplete: true, items: [], itemCount: 0)]
    #expect(report.text().last == "  map     new  -> section 1")
  }

  @Test func onlyABriefMapIsCut() {
    let run = UpdateSummary.Run(from: nil, to: ItemPath(0, 0), count: 1, ids: [])
    let runs = Array(repeating: run, count: 11)
    var report = Report()
    report.updates = [UpdateSummary(runs: runs, isComplete: true, items: [], itemCount: 0)]
    #expect(report.text().last == "          ... 3 more")
    #expect(report.text(.full).count == 1 + runs.count)
  }

  @Test func viewsThatComeOrGoAreListedFirstAndStillOnesNotAtAll() {
    let still = Element.cell(0, "A", size: CGSize(5, 5))
    let moving = Element.cell(1, "B", size: CGSize(5, 5))
    let moved = moving.with { $0.frame.origin.x = 9 }
    let new = Element.cell(2, nil, size: CGSize(5, 5)).with { $0.alpha = 0.5 }

    var report = Report()
    report.updates = [UpdateSummary(runs: [], isComplete: true, items: [], itemCount: 0)]
    report.motions = [
      MotionRecord(source: still.key, destination: still.key, initial: still, final: still),
      MotionRecord(source: moving.key, destination: moved.key, initial: moving, final: moved),
      MotionRecord(source: nil, destination: new.key, initial: nil, final: new),
    ]
    let expected = [
      "  updates none",
      "  attrs   0.2  initial nil      final 0,0 5x5 alpha 0.5",
      "          B    initial 0,0 5x5  final 9,0 5x5",
    ]
    #expect(report.text() == expected)
  }

  @Test func cellsSayWhereTheyCameFrom() {
    let three = CellChanges.Group(
      count: 3, paths: [.range(ItemPath(0, 0), ItemPath(0, 2))], ids: [])
    let one = CellChanges.Group(count: 1, paths: [first], ids: ["A"])
    var report = Report()
    report.cells = CellChanges(appeared: three, left: one, moved: one, reusedCount: 2)

    let expected = ["  cells   + 0.0..0.2 (2 reused, 1 new)", "          - 0.0 A   moved 0.0 A"]
    #expect(report.text(width: 40) == expected)
  }
}
