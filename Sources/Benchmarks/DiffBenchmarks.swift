import BatchUpdates
import Simulation

/// What it costs to find the updates between two lists of ids.
@MainActor
enum DiffBenchmarks {
  static var all: [Benchmark] { [againstStandardLibrary, growth] }

  private static var againstStandardLibrary: Benchmark {
    Benchmark(name: "Diff of 5,000 ids against the standard library's", target: .faster(40)) {
      let lists = ChangedList(count: 5000)
      return .timing(rounds: 21) {
        lists.diff()
      } against: {
        lists.diffWithStandardLibrary()
      }
    }
  }

  private static var growth: Benchmark {
    Benchmark(name: "Diff of 100,000 ids against 5,000", target: .atMost(35)) {
      let large = ChangedList(count: 100_000)
      let small = ChangedList(count: 5000)
      return .timing(rounds: 21) {
        large.diff()
      } against: {
        small.diff()
      }
    }
  }
}

/// Ids before and after a tenth are deleted, a tenth inserted and a hundredth swapped.
private struct ChangedList {
  private let old: [String]
  private var new: [String] = []

  init(count: Int) {
    var generator = SeededGenerator(seed: 3)
    func oneInTen() -> Bool { generator.draw(0...9) == 0 }

    old = (0..<count).map { "id\($0)" }
    for id in old {
      if !oneInTen() { new.append(id) }
      if oneInTen() { new.append("new" + id) }
    }

    let places = 0...new.count - 1
    for _ in 0..<count / 100 {
      new.swapAt(generator.draw(places), generator.draw(places))
    }
  }

  // Each result is checked, so that the optimiser cannot drop the work.

  func diff() {
    let before = Snapshot([.init(identity: 0, items: old)])
    let after = Snapshot([.init(identity: 0, items: new)])
    precondition(!before.updates(to: after).isEmpty)
  }

  func diffWithStandardLibrary() {
    precondition(!new.difference(from: old).inferringMoves().isEmpty)
  }
}
