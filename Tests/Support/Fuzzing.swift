import Language
import Platform
import Reports
import Simulation

/// Material for seeded tests that feed in random commands and damaged text.
package enum Fuzzing {
  /// One seed, unless `scripts/fuzz` asks for more.
  package static let seeds: [Int] = {
    let first = Locations.variable("CVSH_FUZZ_SEED").flatMap { Int($0) } ?? 1
    let rounds = Locations.variable("CVSH_FUZZ_ROUNDS").flatMap { Int($0) } ?? 1
    return Array(first..<first + rounds)
  }()

  /// Single commands and blocks that between them use every part of a session.
  package static let commands: [String] = exampleCommands + furtherCommands

  /// The text with one or two of its words changed.
  package static func mutate(_ text: String, using generator: inout SeededGenerator) -> String {
    var words = text.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
    for _ in 0..<generator.draw(1...2) {
      let index = generator.draw(0...words.count - 1)
      switch generator.pick(mutations) {
      case .insert:
        words.insert(generator.pick(oddities), at: index)
      case .remove where words.count > 1:
        words.remove(at: index)
      case .garble:
        let start = words[index].prefix(generator.draw(0...3))
        words[index] = start + generator.pick(oddities)
      case .truncate:
        words = Array(words[...index])
      case .replace, .remove:
        words[index] = generator.pick(oddities)
      }
    }
    return words.joined(separator: " ")
  }

  private enum Mutation {
    case insert, remove, garble, truncate, replace
  }

  /// Replacing is twice as likely as the others, since it most often leaves a valid command.
  private static let mutations: [Mutation] = [
    .insert, .remove, .garble, .truncate, .replace, .replace,
  ]

  private static let oddities = [
    "0", "1", "-1", "2", "7", "40",
    "0.0", "0.1", "1.0", "0.99", "0..3", "0.1..1.1",
    "1e9", "1e400", "nan", "-0",
    "0x0", "1x1e9", "-5x5", "100%x1",
    "9223372036854775807", "99999999999999999999",
    "[0, 1]", "[", "\"", "\"\"", "|", "*", ":", ";", "#", "\\",
    "A", "B", "é", "👩‍👩‍👧", "\u{1B}[2J", "\u{0}",
    "all", "none", "section", "end", "on",
    ",", "\n", "{", "}", "..", "%",
  ]

  /// The commands in the examples of `help`, without the slow ones and the parts of blocks.
  private static var exampleCommands: [String] {
    let leftOut = ["check", "fuzz", "batch", "runloop", "fix"]
    let specs = CommandTable.all.filter { !leftOut.contains($0.name) }
    let commands = specs.flatMap { $0.example.components(separatedBy: "; ") }

    // Hundreds of items would slow every later command. Hundreds of points in a size do not.
    return commands.filter { !$0.contains("00") || $0.contains("x") }
  }

  private static let furtherCommands = [
    "data 5 0 7", "insert section 1 S items 2", "delete section 0", "move section 0 1",
    "reload section 0", "reload data",
    "scroll by 300", "scroll bottom", "scroll item 0.3 center", "scroll section 0 by 200",
    "text all sample", "text header 0 Hi", "model counts 2 2",
    "layout flow", "layout columns", "layout circle", "layout stories", "layout store",
    "set ios 12", "set ios 15", "set fontSize 30",
    "set scrollDirection horizontal", "set layoutDirection rtl", "set estimatedItemSize 60x30",
    "set sectionInset 1 2 3 4", "set headerReferenceSize 20x20",
    "set sectionHeadersPinToVisibleBounds on",
    "set minimumLineSpacing 3", "set minimumInteritemSpacing 2", "set contentInset 9 9 9 9",
    "set flaw stale-cache", "set keepsPosition on", "set rowHeight 30", "set cellPadding 2",
    "show all", "why content", "why invalidated", "attrs all",
    "batch; delete 0.1; insert 0.0; move 0.2 1.0; reload 0.0; end",
    "batch; model delete 0.0; view delete 0.0; view delete 0.0; model delete 0.0; end",
    "batch; delete section 0; insert section 0; move 0.0 0.1; end",
    "runloop; reload data; model add; view insert 0.0; end",
    "runloop; add; rotate; scroll by 50; end",
  ]
}
