import BatchUpdates
import Foundation
import Reports

extension BatchRecipe {
  /// The smallest batch that fails with a message.
  ///
  /// Nil for a message that no batch throws, and for numbers past the limits.
  static func smallest(raising template: MessageTemplate, _ numbers: [Int]) -> BatchRecipe? {
    // The path of a reloaded section ends in `NSNotFound`, which is no count.
    let reloadsSection = template == .deleteAndReload && numbers.last == NSNotFound
    let counted = reloadsSection ? numbers.dropLast() : numbers[...]
    guard counted.allSatisfy({ $0 <= Limits.items }) else { return nil }

    var next = MessageNumbers(numbers)
    switch template {
    // Two updates that contradict each other.
    case .deleteAndReload:
      let path = next.indexPath()
      return conflict(.delete(path), .reload(path))
    case .deleteAndMoveItem: return deleteAndMove(from: next.indexPath())
    case .deleteAndMoveSection: return deleteAndMove(from: next.section())
    case .insertAndMoveItem: return insertAndMove(to: next.indexPath())
    case .insertAndMoveSection: return insertAndMove(to: next.section())
    case .itemMovedTwice:
      return moving(next.indexPath(), toBoth: next.indexPath(), next.indexPath())
    case .sectionMovedTwice:
      return moving(next.section(), toBoth: next.section(), next.section())
    case .itemsMovedToOne:
      return movingBoth(next.indexPath(), next.indexPath(), to: next.indexPath())
    case .sectionsMovedToOne:
      return movingBoth(next.section(), next.section(), to: next.section())

    // One update with a path that does not exist.
    case .deleteMissingSection: return lone(.delete(next.section()), sectionCount: next.number())
    case .insertMissingSection: return lone(.insert(next.section()), sectionCount: next.number())
    case .deleteFromMissingSection:
      return lone(.delete(next.itemInSection()), sectionCount: next.number())
    case .insertIntoMissingSection:
      return lone(.insert(next.itemInSection()), sectionCount: next.number())
    case .moveMissingSection:
      return lone(.move(next.section(), to: ItemPath(section: 0)), sectionCount: next.number())
    case .moveFromMissingSection:
      return lone(.move(next.indexPath(), to: ItemPath(0, 0)), sectionCount: next.number())
    case .deleteMissingItem:
      let path = next.itemInSection()
      return lone(.delete(path), itemCount: next.number(), inSection: path.section)
    case .insertMissingItem:
      let path = next.itemInSection()
      return lone(.insert(path), itemCount: next.number(), inSection: path.section)
    case .moveMissingItem:
      let path = next.indexPath()
      let move = Update.move(path, to: ItemPath(path.section, 0))
      return lone(move, itemCount: next.number(), inSection: path.section)
    case .moveSectionToMissing:
      return move(next.section(), to: next.section(), after: SmallestCounts.sections(next.number()))
    case .moveToMissingSection:
      let source = next.indexPath()
      let destination = next.indexPath()
      return move(source, to: destination, after: SmallestCounts.sections(next.number()))
    case .moveToMissingItem:
      let source = next.indexPath()
      let destination = next.indexPath()
      let after = SmallestCounts.items(next.number(), inSection: destination.section)
      return move(source, to: destination, after: after)

    // Counts that do not add up.
    case .sectionCount: return miscounting(SectionCountNumbers(numbers))
    case .itemCount: return miscounting(ItemCountNumbers(numbers))

    // `Reproductions` has the scripts for these.
    case .scrollToMissingItem, .scrollToMissingSection, .scrollToInvalidPath,
      .countOfMissingSection, .staleAttributes, .missingAttributes, .supplementaryMoved,
      .duplicateItems, .duplicateSections, .negativeSize, .zeroItemSize, .undefinedFlow,
      .layoutLoop, .indexOutOfRange, .emptyGroup, .repeatedElementKind,
      .insetsOnEstimatedAxis, .noRoom:
      return nil
    }
  }

  // MARK: Contradictions

  /// The updates, in counts that hold each of their paths and do not change.
  private static func conflict(_ updates: Update...) -> BatchRecipe {
    let paths = updates.compactMap(\.source) + updates.compactMap(\.destination)
    let counts = SmallestCounts.holding(paths)
    return BatchRecipe(before: counts, after: counts, updates: updates)
  }

  private static func deleteAndMove(from path: ItemPath) -> BatchRecipe {
    conflict(.delete(path), .move(path, to: firstPlace(otherThan: path)))
  }

  private static func insertAndMove(to path: ItemPath) -> BatchRecipe {
    conflict(.insert(path), .move(firstPlace(otherThan: path), to: path))
  }

  private static func moving(
    _ path: ItemPath, toBoth one: ItemPath, _ other: ItemPath
  ) -> BatchRecipe {
    conflict(.move(path, to: one), .move(path, to: other))
  }

  private static func movingBoth(
    _ one: ItemPath, _ other: ItemPath, to path: ItemPath
  ) -> BatchRecipe {
    conflict(.move(one, to: path), .move(other, to: path))
  }

  /// Another place of the same kind, as near the start as can be.
  private static func firstPlace(otherThan path: ItemPath) -> ItemPath {
    if path.isSection { return ItemPath(section: path.section == 0 ? 1 : 0) }
    return ItemPath(path.section, path.item == 0 ? 1 : 0)
  }

  // MARK: Missing paths

  private static func lone(_ update: Update, sectionCount: Int) -> BatchRecipe {
    let counts = SmallestCounts.sections(sectionCount)
    return BatchRecipe(before: counts, after: counts, updates: [update])
  }

  private static func lone(
    _ update: Update, itemCount: Int, inSection section: Int
  ) -> BatchRecipe {
    let counts = SmallestCounts.items(itemCount, inSection: section)
    return BatchRecipe(before: counts, after: counts, updates: [update])
  }

  private static func move(
    _ source: ItemPath, to destination: ItemPath, after: [Int]
  ) -> BatchRecipe {
    let before = SmallestCounts.holding([source])
    return BatchRecipe(before: before, after: after, updates: [.move(source, to: destination)])
  }

  // MARK: Wrong counts

  private static func miscounting(_ sections: SectionCountNumbers) -> BatchRecipe? {
    guard sections.inserted + sections.deleted <= Limits.updates else { return nil }

    let deleted = firstPlaces(sections.deleted, among: sections.before)
    let inserted = firstPlaces(sections.inserted, among: sections.after)
    var updates = deleted.map { Update.delete(ItemPath(section: $0)) }
    updates += inserted.map { Update.insert(ItemPath(section: $0)) }

    return BatchRecipe(
      before: SmallestCounts.sections(sections.before),
      after: SmallestCounts.sections(sections.after),
      updates: updates)
  }

  /// Items that move in or out take the first places, and trade them with one more section.
  private static func miscounting(_ items: ItemCountNumbers) -> BatchRecipe? {
    let section = items.section
    guard items.updateCounts.reduce(0, +) <= Limits.updates, section < Limits.sections else {
      return nil
    }

    var before = SmallestCounts.items(items.before, inSection: section)
    var after = SmallestCounts.items(items.after, inSection: section)
    if items.movedIn + items.movedOut > 0 {
      before.append(items.movedIn)
      after.append(items.movedOut)
    }

    let deleted = firstPlaces(items.deleted, among: items.before - items.movedOut)
    let inserted = firstPlaces(items.inserted, among: items.after - items.movedIn)
    var updates = deleted.map { Update.delete(ItemPath(section, items.movedOut + $0)) }
    updates += inserted.map { Update.insert(ItemPath(section, items.movedIn + $0)) }
    updates += moves(items.movedOut, from: section, to: section + 1)
    updates += moves(items.movedIn, from: section + 1, to: section)
    return BatchRecipe(before: before, after: after, updates: updates)
  }

  private static func moves(_ count: Int, from source: Int, to destination: Int) -> [Update] {
    (0..<count).map { .move(ItemPath(source, $0), to: ItemPath(destination, $0)) }
  }

  /// The first `count` places. If there are too few the last is repeated, and UIKit counts each.
  private static func firstPlaces(_ count: Int, among available: Int) -> [Int] {
    let last = max(0, available - 1)
    return (0..<count).map { min($0, last) }
  }
}
