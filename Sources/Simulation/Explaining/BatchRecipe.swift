import BatchUpdates
import Reports

/// The smallest batch that fails with a given message.
struct BatchRecipe {
  var before: [Int]
  var after: [Int]
  var updates: [Update]

  init(before: [Int], after: [Int], updates: [Update]) {
    self.before = before
    self.after = after
    self.updates = updates
  }

  /// Nil for a message that no batch throws, or with numbers past the limits.
  init?(_ template: MessageTemplate, _ n: [Int]) {
    let isSectionReload: Bool = template == .deleteAndReload && n[1] == .max
    guard n.prefix(isSectionReload ? 1 : n.count).allSatisfy({ $0 <= Limits.items }) else { return nil }
    func path(_ index: Int) -> ItemPath { ItemPath(n[index], n[index + 1]) }
    func section(_ index: Int) -> ItemPath { ItemPath(section: n[index]) }
    func empty(_ count: Int) -> [Int] { Array(repeating: 0, count: min(count, Limits.sections + 1)) }
    /// The least counts in which the paths exist.
    func holding(_ paths: ItemPath...) -> [Int] {
      var counts: [Int] = empty((paths.map(\.section).max() ?? 0) + 1)
      for path in paths where !path.isSection && path.section < counts.count {
        counts[path.section] = max(counts[path.section], path.item + 1)
      }
      return counts
    }
    func exactly(_ count: Int, inSection section: Int) -> [Int] { empty(section) + [count] }
    func unchanged(_ counts: [Int], _ updates: Update...) -> BatchRecipe {
      BatchRecipe(before: counts, after: counts, updates: updates)
    }
    /// Another place of the same kind, as near the start as can be.
    func other(than path: ItemPath) -> ItemPath {
      path.isSection ? ItemPath(section: path.section == 0 ? 1 : 0) : ItemPath(path.section, path.item == 0 ? 1 : 0)
    }

    switch template {
    case .deleteAndReload: self = unchanged(holding(path(0)), .delete(path(0)), .reload(path(0)))
    case .deleteAndMoveItem, .deleteAndMoveSection:
      let place: ItemPath = n.count == 2 ? path(0) : section(0)
      self = unchanged(holding(place, other(than: place)), .delete(place), .move(place, to: other(than: place)))
    case .insertAndMoveItem, .insertAndMoveSection:
      let place: ItemPath = n.count == 2 ? path(0) : section(0)
      self = unchanged(holding(place, other(than: place)), .insert(place), .move(other(than: place), to: place))
    case .deleteMissingSection: self = unchanged(empty(n[1]), .delete(section(0)))
    case .insertMissingSection: self = unchanged(empty(n[1]), .insert(section(0)))
    case .deleteFromMissingSection: self = unchanged(empty(n[2]), .delete(ItemPath(n[1], n[0])))
    case .insertIntoMissingSection: self = unchanged(empty(n[2]), .insert(ItemPath(n[1], n[0])))
    case .deleteMissingItem: self = unchanged(exactly(n[2], inSection: n[1]), .delete(ItemPath(n[1], n[0])))
    case .insertMissingItem: self = unchanged(exactly(n[2], inSection: n[1]), .insert(ItemPath(n[1], n[0])))
    case .moveMissingSection: self = unchanged(empty(n[1]), .move(section(0), to: ItemPath(section: 0)))
    case .moveSectionToMissing:
      self.init(before: holding(section(0)), after: empty(n[2]), updates: [.move(section(0), to: section(1))])
    case .moveFromMissingSection: self = unchanged(empty(n[2]), .move(path(0), to: ItemPath(0, 0)))
    case .moveMissingItem: self = unchanged(exactly(n[2], inSection: n[0]), .move(path(0), to: ItemPath(n[0], 0)))
    case .moveToMissingSection:
      self.init(before: holding(path(0)), after: empty(n[4]), updates: [.move(path(0), to: path(2))])
    case .moveToMissingItem:
      self.init(before: holding(path(0)), after: exactly(n[4], inSection: n[2]), updates: [.move(path(0), to: path(2))])
    case .sectionMovedTwice:
      self = unchanged(
        holding(section(0), section(1), section(2)), .move(section(0), to: section(1)),
        .move(section(0), to: section(2)))
    case .sectionsMovedToOne:
      self = unchanged(
        holding(section(0), section(1), section(2)), .move(section(0), to: section(2)),
        .move(section(1), to: section(2)))
    case .itemMovedTwice:
      self = unchanged(holding(path(0), path(2), path(4)), .move(path(0), to: path(2)), .move(path(0), to: path(4)))
    case .itemsMovedToOne:
      self = unchanged(holding(path(0), path(2), path(4)), .move(path(0), to: path(4)), .move(path(2), to: path(4)))
    case .sectionCount:
      guard n[2] + n[3] <= Limits.updates else { return nil }
      let updates: [Update] =
        Self.places(n[3], among: n[1]).map { .delete(ItemPath(section: $0)) }
        + Self.places(n[2], among: n[0]).map { .insert(ItemPath(section: $0)) }
      self.init(before: empty(n[1]), after: empty(n[0]), updates: updates)
    case .itemCount:
      guard n[3...].reduce(0, +) <= Limits.updates, n[0] < Limits.sections else { return nil }
      self.init(section: n[0], after: n[1], before: n[2], inserted: n[3], deleted: n[4], movedIn: n[5], movedOut: n[6])
    default: return nil
    }
  }

  /// Items that move in or out come from, or go to, one more section.
  private init(section: Int, after: Int, before: Int, inserted: Int, deleted: Int, movedIn: Int, movedOut: Int) {
    let earlier: [Int] = Array(repeating: 0, count: section)
    let moves: Bool = movedIn + movedOut > 0
    self.before = earlier + [before] + (moves ? [movedIn] : [])
    self.after = earlier + [after] + (moves ? [movedOut] : [])
    updates =
      Self.places(deleted, among: before - movedOut).map { .delete(ItemPath(section, movedOut + $0)) }
      + Self.places(inserted, among: after - movedIn).map { .insert(ItemPath(section, movedIn + $0)) }
    updates += (0..<movedOut).map { .move(ItemPath(section, $0), to: ItemPath(section + 1, $0)) }
    updates += (0..<movedIn).map { .move(ItemPath(section + 1, $0), to: ItemPath(section, $0)) }
  }

  /// The first `count` places. If there are too few, the last is repeated, which UIKit counts each time.
  private static func places(_ count: Int, among available: Int) -> [Int] {
    (0..<count).map { min($0, max(0, available - 1)) }
  }

  func commands(version: SystemVersion) -> [Command] {
    var lines: [Command] = before == after ? [] : [.edit(.model, .counts(after))]
    let deletes: [ItemPath] = updates.compactMap { if case .delete(let path) = $0 { path } else { nil } }.sorted()
    let inserts: [ItemPath] = updates.compactMap { if case .insert(let path) = $0 { path } else { nil } }.sorted()
    lines +=
      Array(runsOf: deletes).map { .edit(.view, .delete([$0])) }
      + Array(runsOf: inserts).map { .edit(.view, .insert($0, NewItem())) }
    var reveal: [Command] = []
    for update in updates {
      if case .move = update { lines.append(.edit(.view, Edit(update))) }
      guard case .reload(let path) = update else { continue }
      lines.append(.edit(.view, Edit(update)))
      // A reload counts only if its cell is on screen, and the first screen holds 72.
      if !path.isSection, before.prefix(path.section).reduce(path.item, +) >= 60 {
        reveal = [.viewport(.scrollToItem(.path(path), nil))]
      }
    }
    return Command.selecting(version) + [.data(.counts(before))] + reveal + [
      .batch(BlockLine.numbering(lines), animated: true)
    ]
  }
}

extension Command {
  static func selecting(_ version: SystemVersion) -> [Command] {
    version == .standard ? [] : [.set("ios", .word(version.description), section: nil)]
  }
}
