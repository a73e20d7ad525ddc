import BatchUpdates
import CollectionKit
import Reports

/// `fuzz`: seeded valid commands, each followed by an audit, with a failure shrunk to the fewest that show it.
@MainActor
struct Fuzzer {
  let original: World
  let journal: Journal

  func run(steps: Int, seed: Int) -> Report {
    let trial: Trial = Trial(services: original.services)
    let keepsData: Bool = original.isAuditable(journal) && original.model.itemCount >= 4
    var generator: SeededGenerator = SeededGenerator(seed: seed)
    var found: Diagnostic? = trial.run(
      all: keepsData ? journal.commands + [.reloadData] : original.prelude(counts: [24]))
    var done: Int = 0
    while found == nil, done < steps {
      done += 1
      found = trial.run(Self.command(for: trial.world.model.counts, using: &generator)) ?? trial.audit().first
    }
    let name: String = original.setup.layout.name
    guard var finding = found else {
      return Report(
        answer: .audit(
          summary: "Fuzzed \(name) for \(steps.counting("step")) with seed \(seed): nothing found.", script: nil))
    }

    let code = finding.code
    let script: [Command] = trial.script.shrunk(attempts: 2000) { candidate in
      guard let again = Trial.findings(after: candidate, services: original.services).first(where: { $0.code == code })
      else { return false }
      finding = again
      return true
    }
    finding.script = nil
    let summary: String =
      "Fuzzing \(name) with seed \(seed) failed at step \(done). Shrunk to \(script.count.counting("command")), and a check:"
    return Report(diagnostics: [finding], answer: .audit(summary: summary, script: script.flatMap(\.lines) + ["check"]))
  }

  /// A command that is valid for a model with these counts.
  static func command(for counts: [Int], using generator: inout SeededGenerator) -> Command {
    let section: Int = generator.draw(0...max(0, counts.count - 1))
    let count: Int = counts.isEmpty ? 0 : counts[section]
    let place: ItemPath = ItemPath(section, generator.draw(0...count))
    let (one, other): (ItemPath, ItemPath) = (
      ItemPath(section, generator.draw(0...max(0, count - 1))), ItemPath(section, generator.draw(0...max(0, count - 1)))
    )
    let size: RelativeSize = RelativeSize(Double(generator.draw(40...200)), Double(generator.draw(40...200)))
    let insert: Command = .edit(.both, counts.isEmpty ? Edit(.insert(ItemPath(section: 0))) : Edit(.insert(place)))
    switch generator.draw(0...13) {
    case 0, 1: return .viewport(.scrollBy([Double(generator.draw(-700...900))]))
    case 2: return .viewport(generator.pick([.scrollToStart, .scrollToEnd]))
    case 3: return .viewport(.rotate)
    case 4:
      return .viewport(.resize(RelativeSize(Double(generator.draw(320...900)), Double(generator.draw(320...900)))))
    case _ where count < 2: return insert
    case 5, 6: return .edit(.both, Edit(.delete(one)))
    case 7: return .edit(.both, Edit(.move(one, to: other)))
    case 8: return .edit(.both, Edit(.reload(one)))
    case 9: return .edit(.both, .size([.path(one)], .exact(size)))
    case 10: return .viewport(.scrollToItem(.path(one), generator.pick([nil, .top, .center, .bottom])))
    case 11:
      return .batch(
        BlockLine.numbering([Edit(.delete(one)), Edit(.insert(other))].map { .edit(.both, $0) }), animated: true)
    default: return insert
    }
  }
}

extension Array {
  /// Drops ever smaller pieces for as long as `stillFails`, until no single element can go or the attempts run out.
  package func shrunk(attempts: Int, while stillFails: ([Element]) -> Bool) -> [Element] {
    var (kept, piece, remaining): ([Element], Int, Int) = (self, Swift.max(1, count / 2), attempts)
    while remaining > 0 {
      let before: Int = kept.count
      var end: Int = kept.count
      while end > 0, remaining > 0 {
        let start: Int = Swift.max(0, end - piece)
        let candidate: [Element] = Array(kept[..<start] + kept[end...])
        remaining -= 1
        if stillFails(candidate) { kept = candidate }
        end = start
      }
      if piece == 1, kept.count == before { break }
      piece = Swift.max(1, Swift.min(piece, kept.count) / 2)
    }
    return kept
  }
}
