import Simulation

/// Seeded batches of a few lines, most of them wrong, for a model of three items and two.
struct RandomBatches {
  private var generator: SeededGenerator

  init(seed: Int) {
    generator = SeededGenerator(seed: seed)
  }

  mutating func nextSetup() -> String {
    let version = generator.pick(["12", "15", "16.5", "18"])
    return "set ios \(version); data 3 2"
  }

  /// A batch of plain verbs, or of `view` lines after at most one `model` line.
  mutating func nextBatch() -> String {
    var updates = (0..<generator.draw(1...3)).map { _ in nextUpdate() }
    if generator.pick([true, false]) {
      let modelLines = generator.pick([
        [], ["model delete 0.0"], ["model insert 1.0"], ["model counts 3"],
      ])
      updates = modelLines + updates.map { "view " + $0 }
    }
    return (["batch"] + updates + ["end"]).joined(separator: "; ")
  }

  private mutating func nextUpdate() -> String {
    let verb = generator.pick(["delete", "insert", "reload", "move"])
    let isSection = generator.draw(0...3) == 0
    let placeCount = verb == "move" ? 2 : 1

    var words = isSection ? [verb, "section"] : [verb]
    for _ in 0..<placeCount {
      let section = generator.pick([0, 0, 1, 1, 2])
      words.append(isSection ? "\(section)" : "\(section).\(generator.draw(0...3))")
    }
    return words.joined(separator: " ")
  }
}
