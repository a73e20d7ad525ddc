import BatchUpdates
import Reports
import Simulation
import TestSupport
import Testing

@MainActor
struct DiagnosisTests {
  private func script(explaining log: String) -> [String]? {
    if case .explanation(let explanation) = Session().run(.look(.explain(log))).answer {
      explanation.script
    } else {
      nil
    }
  }

  @Test func theClassicCrashPointsAtTheReloadAndItsFixEndsWithDAB() throws {
    let desk = Desk("data 4")
    let diagnostic = try #require(desk.run("batch; reload 0.3; delete 0.2; move 0.3 0.0; end").diagnostics.first)
    #expect(diagnostic.marks.map(\.line) == [1, 3] && desk.ids == [["A", "B", "C", "D"]])
    #expect(diagnostic.fix?.prefix(3) == ["batch unanimated", "reload 0.3", "end"])
    #expect(desk.run(diagnostic.fix!.joined(separator: ";")).codes == [] && desk.ids == [["D", "A", "B"]])
  }

  @Test func anUnclearIntentGetsNoFix() throws {
    let diagnostic = try #require(Desk("data 3").run("batch; move 0.0 0.1; move 0.0 0.2; end").diagnostics.first)
    #expect(diagnostic.fix == nil && diagnostic.why.last?.contains("ambiguous") == true)
  }

  @Test(arguments: [
    ("batch; model insert 0.1 X; model delete 0.0; view delete 0.0; view insert 0.1; end", "model-mismatch"),
    ("batch; delete 0.0; delete 0.0; end", "duplicate-delete"),
    ("batch; insert 0.0; insert 0.0; end", "duplicate-insert"),
    ("batch; move section 0 1; delete 0.0; end", "update-in-moved-section"),
    ("batch; delete section 0; move 0.0 0.0; end", "move-from-deleted-section"),
    ("batch; insert section 0; move 0.0 0.0; end", "move-into-inserted-section"),
    ("batch; move section 0 0; move 0.0 1.0; end", "section-moved-onto-itself"),
    ("view reload 0.9", "reload-dropped"), ("set ios 15; view insert 0.0", "reload-fallback"),
  ])
  func whatUIKitLetsThroughIsWarnedOf(commands: String, code: String) {
    let report = Desk("data 3 2").run(commands)
    #expect(report.isOK && report.codes.first == code)
  }

  @Test func theLazyCountTrapNeedsOneRunLoop() {
    #expect(Desk("data 3").run("reload data; model insert 0.0; view insert 0.0").codes == [])
    let trapped = Desk("data 3").run("runloop; reload data; model insert 0.0; view insert 0.0; end").diagnostics.first
    #expect(trapped?.fix == ["runloop", "reload data", "batch", "model insert 0.0", "view insert 0.0", "end", "end"])
  }

  @Test(arguments: Fuzzing.seeds)
  func fuzzedFixesPassAndExplainReproducesEachException(seed: Int) {
    var generator = SeededGenerator(seed: seed)
    var (exceptions, fixes) = (0, 0)
    for _ in 0..<150 {
      let isPlain = generator.draw(0...1) == 0
      let lines = (0..<generator.draw(1...3)).map { _ -> String in
        let (verb, isSection) = (generator.pick(["delete", "insert", "reload", "move"]), generator.draw(0...3) == 0)
        let places = (0..<(verb == "move" ? 2 : 1)).map { _ in
          isSection ? "\(generator.draw(0...2))" : "\(generator.draw(0...4) / 2).\(generator.draw(0...3))"
        }
        return (isPlain ? "" : "view ") + verb + (isSection ? " section " : " ") + places.joined(separator: " ")
      }
      let model = isPlain ? "" : generator.pick(["", "model delete 0.0;", "model insert 1.0;", "model counts 3;"])
      let desk = Desk("set ios \(generator.pick(["12", "15", "16.5", "18"])); data 3 2")
      let batch = "batch; \(model) \(lines.joined(separator: ";")); end"
      let diagnostics = desk.run(batch).diagnostics
      if let fix = diagnostics.lazy.compactMap(\.fix).first {
        fixes += 1
        #expect(
          fix.isEmpty == false && desk.run(fix.joined(separator: ";")).isOK && desk.run("expect consistent").isOK,
          "\(batch)")
      }
      guard let thrown = diagnostics.first(where: { $0.severity == .exception }) else { continue }
      exceptions += 1
      let again = script(explaining: thrown.message).flatMap {
        Desk().run($0.joined(separator: "\n")).diagnostics.first { $0.severity == .exception }
      }
      #expect(
        again?.message.components(separatedBy: " Collection view")[0]
          == thrown.message.components(separatedBy: " Collection view")[0], "\(batch)")
    }
    #expect(exceptions > 50 && fixes > 15)
  }

  @Test(arguments: [
    "2026-01-05 10:00:01.5 App[12:34] *** Terminating app due to uncaught exception 'NSInternalInconsistencyException', reason: 'attempt to delete item 5\n from section 1 which only contains 2 items before the update'\n*** First throw call stack:\n(\n\t0 CoreFoundation 0x1",
    #"{"reason":"attempt to delete item 5 from section 1 which only\ncontains 2 items before the update"}"#,
    "attempt to delete item 5 from section 1 which only contains 2 it",
  ])
  func aLogIsReadHoweverItWasPasted(log: String) {
    #expect(script(explaining: log) == ["data 0 2", "batch", "view delete 1.5", "end"])
  }

  @Test(arguments: MessageTemplate.allCases)
  func everyMessageIsKnownAndHasAnEntry(template: MessageTemplate) {
    guard
      case .explanation(let explanation) = Session().run(.look(.explain(template.filled(with: [1, 1, 1, 1, 1, 1, 1]))))
        .answer
    else {
      Issue.record("not recognised")
      return
    }
    #expect(explanation.code == DiagnosticCode(template.code) && !explanation.causes.isEmpty)
  }

  @Test(arguments: [
    (MessageTemplate.scrollToMissingItem, [4, 2, 1]), (.scrollToMissingSection, [3, 2]),
    (.scrollToInvalidPath, [1, 3]), (.countOfMissingSection, [2, 1]),
    (.staleAttributes, [1, 30]), (.missingAttributes, [0, 2]), (.duplicateItems, []), (.duplicateSections, []),
    (.negativeSize, []), (.zeroItemSize, []),
    (.undefinedFlow, []), (.layoutLoop, []), (.indexOutOfRange, []), (.noRoom, []),
  ])
  func messagesFromOutsideABatchGetAScriptToo(template: MessageTemplate, numbers: [Int]) throws {
    let lines = try #require(script(explaining: template.filled(with: numbers)))
    #expect(
      Desk().run(lines.joined(separator: "\n")).diagnostics.contains {
        $0.message.hasPrefix(template.filled(with: numbers))
      })
  }

  @Test func snapshotsApplyAcrossSectionsAndRefuseDuplicates() {
    let desk = Desk("data names a: P Q | b: R")
    #expect(desk.run("apply b: Q R* N | c: P | a:").codes == [] && desk.ids == [["Q", "R", "N"], ["P"], []])
    #expect(
      desk.run("apply P P").diagnostics.first?.message
        == "Fatal: supplied item identifiers are not unique. Duplicate identifiers: {( P )}")
  }
}
