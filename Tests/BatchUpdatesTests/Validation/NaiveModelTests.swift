import BatchUpdates
import Testing

/// UIKit's rules for one section of items, written the slow and obvious way.
private struct NaiveBatch {
  private struct Move: Equatable {
    let source: Int
    let destination: Int
  }

  private var deletes: [Int] = []
  private var inserts: [Int] = []
  private var reloads: Set<Int> = []
  private var moves: [Move] = []

  init(_ updates: [Update]) {
    for update in updates {
      switch update {
      case .delete(let path): deletes.append(path.item)
      case .insert(let path): inserts.append(path.item)
      case .reload(let path): reloads.insert(path.item)
      case .move(let source, let destination):
        let move = Move(source: source.item, destination: destination.item)
        if !moves.contains(move) { moves.append(move) }
      }
    }
  }

  /// The old index of each item afterwards, with nil for a new one. Nil as a whole if UIKit throws.
  func result(before: Int, after: Int) -> [Int?]? {
    guard reloads.isDisjoint(with: deletes) else { return nil }
    let allDeletes = deletes + reloads
    let allInserts = inserts + reloads.map { hiddenInsert(ofReloadAt: $0) }
    let sources = Set(moves.map(\.source))
    let destinations = Set(moves.map(\.destination))

    guard (allDeletes + sources).allSatisfy({ $0 < before }) else { return nil }
    guard (allInserts + destinations).allSatisfy({ $0 < after }) else { return nil }
    guard sources.isDisjoint(with: allDeletes), destinations.isDisjoint(with: allInserts) else {
      return nil
    }
    guard sources.count == moves.count, destinations.count == moves.count else { return nil }
    guard before + allInserts.count - allDeletes.count == after else { return nil }

    var items: [Int?] = (0..<before).filter { !(allDeletes + sources).contains($0) }
    for place in (allInserts + destinations).sorted() {
      let source = moves.first { $0.destination == place }?.source
      items.insert(source, at: min(place, items.count))
    }
    return items
  }

  private func hiddenInsert(ofReloadAt old: Int) -> Int {
    var place = max(0, old - deletes.count { $0 < old })
    for insert in inserts.sorted() where insert <= place { place += 1 }
    return place
  }
}

struct NaiveModelTests {
  /// Every batch of up to three updates on three paths, whatever their order.
  private var smallBatches: [[Update]] {
    let paths = (0..<3).map { item(0, $0) }
    var all: [Update] = []
    for path in paths {
      all += [.delete(path), .insert(path), .reload(path)]
      all += paths.map { .move(path, to: $0) }
    }

    var batches: [[Update]] = [[]]
    for first in all.indices {
      batches.append([all[first]])
      for second in first..<all.count {
        batches.append([all[first], all[second]])
        batches += all[second...].map { [all[first], all[second], $0] }
      }
    }
    return batches
  }

  @Test(arguments: 2...3) func everySmallBatchAgreesWithANaiveModel(before: Int) {
    var mappedBatches = 0
    for updates in smallBatches {
      for after in 0...4 {
        let verdict = judge(updates, from: [before], to: [after], iOS: 12)
        let expected = NaiveBatch(updates).result(before: before, after: after)
        #expect((verdict.failure == nil) == (expected != nil), "\(updates) to \(after)")

        guard let expected, verdict.plan.hazards.isEmpty else { continue }
        let places = (0..<before).map { verdict.plan.map.destination(of: item(0, $0))?.item }
        #expect(places == (0..<before).map { expected.firstIndex(of: $0) }, "\(updates)")
        mappedBatches += 1
      }
    }
    #expect(mappedBatches > 50)
  }
}
