import BatchUpdates
import Testing

struct DiffTests {
  private func snapshot(_ sections: [[Int]], identities: [Int] = [0, 1, 2]) -> Snapshot<Int> {
    Snapshot(zip(identities, sections).map { Snapshot.Section(identity: $0, items: $1) })
  }

  /// Every way to cut a list into that many parts.
  private func cuts(of items: [Int], into parts: Int) -> [[[Int]]] {
    guard parts > 0 else { return items.isEmpty ? [[]] : [] }
    return (0...items.count).flatMap { length in
      cuts(of: Array(items[length...]), into: parts - 1).map { [Array(items[..<length])] + $0 }
    }
  }

  /// Every snapshot of up to three sections and three items.
  private var smallSnapshots: [Snapshot<Int>] {
    var snapshots: [Snapshot<Int>] = []
    for identities in arrangements(of: [0, 1, 2]) {
      for items in arrangements(of: [0, 1, 2]) {
        snapshots += cuts(of: items, into: identities.count).map {
          snapshot($0, identities: identities)
        }
      }
    }
    return snapshots
  }

  private func expectSafe(_ stage: Snapshot<Int>.Stage, from old: Snapshot<Int>) {
    let verdict = judge(stage.updates, from: old.counts, to: stage.result.counts)
    #expect(verdict.failure == nil, "\(old) by \(stage.updates)")
    #expect(verdict.plan.hazards.isEmpty, "\(old) by \(stage.updates)")

    for (section, count) in old.counts.enumerated() {
      for path in (0..<count).map({ item(section, $0) }) {
        guard let place = verdict.plan.map.destination(of: path) else { continue }
        #expect(stage.result[place] == old[path], "\(old) by \(stage.updates)")
      }
    }
  }

  @Test(arguments: [[[0, 1], [2]], [[0], [1]], [[0], [1], [2]]])
  func stagesAreSafeAndEndAtTheNewSnapshot(sections: [[Int]]) {
    for new in smallSnapshots {
      var current = snapshot(sections)
      for stage in current.stages(to: new) {
        expectSafe(stage, from: current)
        current = stage.result
      }
      #expect(current == new)
    }
  }

  @Test func aSafeDiffIsOneStageAndNoChangeIsNone() {
    let old = snapshot([[0, 1], [2]])
    #expect(old.stages(to: snapshot([[1], [0, 2, 3]])).count == 1)
    #expect(old.stages(to: old).isEmpty)
  }

  @Test func aChangeInAMovedSectionIsStaged() {
    let old = snapshot([[0, 1], [2, 3]])
    let new = snapshot([[2, 4], [0, 5]], identities: [1, 0])
    #expect(old.stages(to: new).map(\.result.counts) == [[1, 1], [1, 1], [2, 2]])
  }

  @Test func movesAreAsFewAsTheStandardLibraryFinds() {
    let old = [0, 1, 2, 3, 4]
    for new in arrangements(of: old + [5]) {
      let updates = snapshot([old]).updates(to: snapshot([new]))
      let moves = updates.count { $0.source != nil && $0.destination != nil }
      let removals = new.difference(from: old).removals.count
      let deletes = old.count { !new.contains($0) }
      #expect(moves == removals - deletes, "\(new)")
    }
  }

  @Test func itemsOfAnyHashableTypeAreFound() {
    let old = Snapshot([Snapshot.Section(identity: 0, items: ["a", "b", "c", "d"])])
    let new = Snapshot([Snapshot.Section(identity: 0, items: ["d", "a", "c", "e"])])
    #expect(
      old.updates(to: new) == [
        .delete(item(0, 1)), .move(item(0, 3), to: item(0, 0)), .insert(item(0, 3)),
      ])
  }
}
