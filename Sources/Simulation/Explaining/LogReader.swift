import BatchUpdates
import Foundation
import Reports

/// Finds one of UIKit's messages in a log, whole or cut short.
struct LogReader {
  struct Match {
    let template: MessageTemplate
    /// Fewer than the template has, if the log is cut short.
    let numbers: [Int]
    let isWhole: Bool
    /// How many characters of the template's own text were found.
    let strength: Int
  }

  /// The long message of iOS 16.4 and later. What the log lacks is nil.
  struct Summary {
    var before: [Int]?
    var after: [Int]?
    var updates: [Update]?
    var isListComplete: Bool = false
    let isBefore17: Bool
  }

  /// A shorter start of a message than this could be anything.
  private static let leastStrength: Int = 19
  private static let anchorLength: Int = 12

  let text: LogText

  var mentionsFallback: Bool {
    text.find("reloadData as a fallback") != nil || text.find("will perform reloadData") != nil
  }
  var isAboutTableView: Bool { text.find("UITableView") != nil || text.find("number of rows in section") != nil }

  /// A whole message before a partial one, UIKit's before Swift's own, and then the one of which most was found.
  var bestMatch: Match? {
    func rank(_ match: Match) -> (Int, Int) {
      (match.template == .indexOutOfRange ? 0 : match.isWhole ? 2 : 1, match.strength)
    }
    return MessageTemplate.allCases.compactMap(match).reversed().max { rank($0) < rank($1) }
  }

  private func match(_ template: MessageTemplate) -> Match? {
    let spelling: String = template.rawValue.replacingOccurrences(of: "Fatal: ", with: "").replacingOccurrences(
      of: "Fatal error: ", with: "")
    let literals: [[UInt8]] = spelling.split(omittingEmptySubsequences: false) { "#@".contains($0) }.map {
      LogText.squeezed(String($0))
    }
    let holes: [Character] = spelling.filter { "#@".contains($0) }
    let anchor: [UInt8] = Array(literals[0].prefix(Self.anchorLength))
    var best: Match?
    var searchFrom: Int = 0
    for _ in 0..<200 where best?.isWhole != true {
      guard let found = text.find(anchor, from: searchFrom) else { break }
      searchFrom = found
      let candidate: Match = read(template, literals, holes, at: found - anchor.count)
      if candidate.strength > best?.strength ?? 0 { best = candidate }
    }
    return best.flatMap { $0.isWhole || $0.strength >= Self.leastStrength ? $0 : nil }
  }

  private func read(_ template: MessageTemplate, _ literals: [[UInt8]], _ holes: [Character], at start: Int) -> Match {
    var (position, strength, numbers): (Int, Int, [Int]) = (start, 0, [])
    for (index, literal) in literals.enumerated() {
      let length: Int = text.matched(literal, at: position)
      (position, strength) = (position + length, strength + length)
      // A log may lack the full stop at the very end.
      if index == holes.count, length >= literal.count - 1 {
        return Match(template: template, numbers: numbers, isWhole: true, strength: strength)
      }
      guard length == literal.count,
        let found = holes[index] == "@" ? text.path(at: &position) : text.number(at: &position).map({ [$0] })
      else { break }
      numbers += found
    }
    return Match(template: template, numbers: numbers, isWhole: false, strength: strength)
  }

  var summary: Summary? {
    guard let start = text.find(BatchSummary.opening) else { return nil }
    var summary: Summary = Summary(isBefore17: text.find("before and/or after", from: start, within: 200) != nil)
    summary.before = counts(after: "before updates", from: start)
    summary.after = counts(after: "after updates", from: start)
    guard var position = text.find("Updates = [", from: start) else { return summary }
    var updates: [Update] = []
    while let update = update(at: &position) { updates.append(update) }
    (summary.updates, summary.isListComplete) = (updates, text.find("]", from: position, within: 120) != nil)
    return summary
  }

  private func counts(after label: String, from start: Int) -> [Int]? {
    guard let line = text.find("Data source \(label) =", from: start),
      var position = text.find("counts: [", from: line, within: 60)
    else { return nil }
    var counts: [Int] = []
    while let count = text.number(at: &position) {
      counts.append(min(count, 1 << 40))
      _ = text.skip(",", at: &position)
    }
    return text.skip("]", at: &position) ? counts : nil
  }

  /// Lenient, since each line may carry a time stamp, and the wording of a move is not known.
  private func update(at position: inout Int) -> Update? {
    let verbs: [(name: String, end: Int)] = ["delete", "insert", "reload", "move"].flatMap { verb in
      ["item", "section"].compactMap { noun in
        text.find(verb + noun, from: position, within: 120).map { (verb + noun, $0) }
      }
    }
    guard let (name, end) = verbs.min(by: { $0.end < $1.end }) else { return nil }
    var cursor: Int = end
    func place() -> ItemPath? {
      for _ in 0..<24 {
        guard let first = text.number(at: &cursor).map({ min($0, 1 << 40) }) else {
          cursor += 1
          continue
        }
        if name.hasSuffix("section") { return ItemPath(section: first) }
        guard text.skip("-", at: &cursor) || text.skip(",", at: &cursor), let item = text.number(at: &cursor),
          text.skip(")", at: &cursor) || text.skip("]", at: &cursor)
        else { return nil }
        return ItemPath(first, min(item, 1 << 40))
      }
      return nil
    }
    guard let path = place() else { return nil }
    let update: Update? =
      name.hasPrefix("delete")
      ? .delete(path)
      : name.hasPrefix("insert")
        ? .insert(path) : name.hasPrefix("reload") ? .reload(path) : place().map { .move(path, to: $0) }
    position = cursor
    return update
  }
}
