import BatchUpdates
import Reports
import Simulation
import Testing

struct DiffTests {
  private func snapshot(_ generator: inout SeededGenerator) -> Snapshot<Int> {
    var sections = (0..<4).shuffled(using: &generator).prefix(generator.draw(1...4)).map {
      Snapshot<Int>.Section(identity: $0, items: [])
    }
    for item in (0..<12).shuffled(using: &generator).prefix(generator.draw(0...12)) {
      sections[generator.draw(0...sections.count - 1)].items.append(item)
    }
    return Snapshot(sections)
  }

  @Test func stagesAreValidHarmlessAndEndAtTheNewSnapshot() {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<500 {
      var (current, new) = (snapshot(&generator), snapshot(&generator))
      for stage in current.stages(to: new) {
        let verdict = Batch(stage.updates, before: current.counts, after: stage.result.counts).validate()
        #expect(verdict.failure == nil && verdict.plan.hazards.isEmpty, "\(current) to \(new)")
        for (section, count) in current.counts.enumerated() {
          for old in (0..<count).map({ ItemPath(section, $0) }) {
            if let place = verdict.plan.map.destination(of: old) { #expect(stage.result[place] == current[old]) }
          }
        }
        current = stage.result
      }
      #expect(current == new)
      new.sections = []
      #expect(current.stages(to: new).count == 1)
    }
  }

  @Test func movesAreAsFewAsTheStandardLibraryFinds() {
    var generator = SeededGenerator(seed: 2)
    for _ in 0..<300 {
      let lists = (0..<2).map { _ in Array((0..<20).shuffled(using: &generator).prefix(generator.draw(0...20))) }
      let updates = Snapshot([.init(identity: 0, items: lists[0])]).updates(
        to: Snapshot([.init(identity: 0, items: lists[1])]))
      let oracle = lists[1].difference(from: lists[0]).inferringMoves().removals.count {
        if case .remove(_, _, _?) = $0 { true } else { false }
      }
      #expect(updates.count { $0.source != nil && $0.destination != nil } == oracle, "\(lists)")
    }
  }
}
