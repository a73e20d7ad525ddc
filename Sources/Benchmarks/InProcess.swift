import BatchUpdates
import Language
import Rendering
import Reports
import Simulation

/// A session that takes whole commands: parsed, run and rendered.
@MainActor
private final class Driver {
  private let session: Session = Session()

  init(_ setup: String) { run(setup) }

  func run(_ text: String, detail: ReportText.Detail = .brief) {
    for statement in StatementReader.statements(in: [text]) {
      guard case .success(.session(let command)) = statement.action else {
        fatalError("not a session command: \(text)")
      }
      let report: Report = session.run(command)
      precondition(report.isOK, "\(text): \(report.diagnostics)")
      _ = ReportText(style: Style(), detail: detail).lines(for: report).map(\.plainText)
    }
  }

  private var step: Int = 0

  /// Far enough each time that the view has to ask for a rect, and within what a thousand items fill.
  func scroll() {
    step += 1
    run("scroll to \(step * 2300 % 9000)")
  }
}

extension Benchmark {
  private static let million: Int = 1_000_000
  private static let mixed: String = "size all random 40..160 seed 7"
  private static let baseline: Baseline = Baseline(count: million)

  static var inProcess: [Benchmark] { scrolls + preparations + diffs + [undo] }

  private static var scrolls: [Benchmark] {
    let setups: KeyValuePairs<String, (Int) -> String> = [
      "flow, equal sizes": { "data \($0)" }, "flow, mixed sizes": { "data \($0); \(mixed)" },
      "waterfall": { "data \($0); \(mixed); layout waterfall" }, "mosaic": { "data \($0); layout mosaic" },
      "list": { "data \($0); text all sample; layout list" }, "store": { "data 10 \($0 / 2) \($0 / 2); layout store" },
    ]
    let scaling: [Benchmark] = setups.map { name, setup in
      Benchmark("Scroll, 1,000,000 against 1,000: \(name)", .atMost(1.5)) {
        compare(rounds: 301, Driver(setup(million)).scroll, with: Driver(setup(1000)).scroll)
      }
    }
    let againstBaseline: Benchmark = Benchmark("Scroll at 1,000,000 against the baseline", .faster(100)) {
      let driver: Driver = Driver("data \(million); \(mixed)")
      return compare(rounds: 21, driver.scroll, with: baseline.scroll)
    }
    return scaling + [againstBaseline]
  }

  private static var preparations: [Benchmark] {
    let cases: [(name: String, sizes: String, command: String, factor: Double)] = [
      ("Rotation, mixed sizes", mixed, "rotate", 25), ("Insert, mixed sizes", mixed, "insert 0.3", 4),
      ("Rotation, equal sizes", "size all none", "rotate", 200),
      ("Insert, equal sizes", "size all none", "insert 0.3", 200),
    ]
    return cases.map { name, sizes, command, factor in
      Benchmark("\(name), against the baseline's prepare()", .faster(factor)) {
        let (driver, layout): (Driver, TutorialLayout) = (Driver("data \(million); \(sizes)"), baseline.layout)
        return compare(rounds: 21, { driver.run(command) }, with: layout.prepare)
      }
    }
  }

  /// A tenth deleted, a tenth inserted and a hundredth swapped.
  private static func ids(_ count: Int) -> (old: [String], new: [String]) {
    var generator: SeededGenerator = SeededGenerator(seed: 3)
    let old: [String] = (0..<count).map { "id\($0)" }
    var new: [String] = old.flatMap { id in
      (generator.draw(0...9) == 0 ? [] : [id]) + (generator.draw(0...9) == 0 ? ["new" + id] : [])
    }
    for _ in 0..<count / 100 { new.swapAt(generator.draw(0...new.count - 1), generator.draw(0...new.count - 1)) }
    return (old, new)
  }

  private static func diff(_ ids: (old: [String], new: [String])) {
    precondition(
      !Snapshot([.init(identity: 0, items: ids.old)]).updates(to: Snapshot([.init(identity: 0, items: ids.new)]))
        .isEmpty)
  }

  private static var diffs: [Benchmark] {
    [
      Benchmark("Diff of 5,000 ids against the standard library's", .faster(40)) {
        let small: (old: [String], new: [String]) = ids(5000)
        return compare(
          rounds: 21, { diff(small) },
          with: { precondition(!small.new.difference(from: small.old).inferringMoves().isEmpty) })
      },
      Benchmark("Diff of 100,000 ids against 5,000", .atMost(35)) {
        let (large, small): ((old: [String], new: [String]), (old: [String], new: [String])) = (ids(100_000), ids(5000))
        return compare(rounds: 21, { diff(large) }, with: { diff(small) })
      },
    ]
  }

  private static var undo: Benchmark {
    Benchmark("Undo against the same 2,000 commands with trace off", .atMost(1)) {
      let history: [String] =
        ["data 500"] + (0..<2000).map { Programs.everydayCommands[$0 % Programs.everydayCommands.count] }
      let driver: Driver = Driver(history.joined(separator: ";"))
      return compare(
        rounds: 5, { driver.run("undo") }, with: { Driver("").run(history.joined(separator: ";"), detail: .none) })
    }
  }
}
