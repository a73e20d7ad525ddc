/// The checks on each move: both of its ends must be in range, and no later move may share one.
struct MoveChecks {
  private typealias Move = BatchPlan.Pair

  let batch: Batch
  let moves: [BatchPlan.Pair]

  func firstFailure() -> UpdateFailure? {
    for (move, rival) in zip(moves, rivals) {
      if !move.source.exists(in: batch.countsBefore) { return missingSource(of: move) }
      if !move.destination.exists(in: batch.countsAfter) { return missingDestination(of: move) }
      if let rival { return conflict(move, moves[rival]) }
    }
    return nil
  }

  /// For each move, the index of the nearest later move that shares one of its ends.
  private var rivals: [Int?] {
    var rivals: [Int?] = Array(repeating: nil, count: moves.count)
    var laterBySource: [ItemPath: Int] = [:]
    var laterByDestination: [ItemPath: Int] = [:]

    // Walking backwards finds them without comparing every pair.
    for index in moves.indices.reversed() {
      let sameSource = laterBySource.updateValue(index, forKey: moves[index].source)
      let sameDestination = laterByDestination.updateValue(index, forKey: moves[index].destination)
      if let sameSource, let sameDestination {
        rivals[index] = min(sameSource, sameDestination)
      } else {
        rivals[index] = sameSource ?? sameDestination
      }
    }
    return rivals
  }

  private func missingSource(of move: Move) -> UpdateFailure {
    let counts = batch.countsBefore
    let source = move.source
    if source.isSection {
      return UpdateFailure(.moveMissingSection, [source.section, counts.count], at: [move.origin])
    }
    guard counts.indices.contains(source.section) else {
      let numbers = source.numbers + [counts.count]
      return UpdateFailure(.moveFromMissingSection, numbers, at: [move.origin])
    }
    let numbers = source.numbers + [counts[source.section], source.section]
    return UpdateFailure(.moveMissingItem, numbers, at: [move.origin])
  }

  private func missingDestination(of move: Move) -> UpdateFailure {
    let counts = batch.countsAfter
    let section = move.destination.section
    if move.source.isSection {
      let numbers = [move.source.section, section, counts.count]
      return UpdateFailure(.moveSectionToMissing, numbers, at: [move.origin])
    }

    let ends = move.source.numbers + move.destination.numbers
    guard counts.indices.contains(section) else {
      return UpdateFailure(.moveToMissingSection, ends + [counts.count], at: [move.origin])
    }
    return UpdateFailure(.moveToMissingItem, ends + [counts[section], section], at: [move.origin])
  }

  private func conflict(_ first: Move, _ second: Move) -> UpdateFailure {
    let origins = [first.origin, second.origin]
    let sharesSource = first.source == second.source
    let paths =
      sharesSource
      ? [first.source, first.destination, second.destination]
      : [first.source, second.source, second.destination]

    if first.source.isSection {
      let template: MessageTemplate = sharesSource ? .sectionMovedTwice : .sectionsMovedToOne
      return UpdateFailure(template, paths.map(\.section), at: origins)
    }
    let template: MessageTemplate = sharesSource ? .itemMovedTwice : .itemsMovedToOne
    return UpdateFailure(template, paths.flatMap(\.numbers), at: origins)
  }
}
