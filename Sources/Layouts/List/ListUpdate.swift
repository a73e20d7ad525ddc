import CollectionKit

/// Says where each row is after a batch of updates. A header's row stands for its whole section.
///
/// A row that the batch does not name goes up for each removal above it, counted before the
/// batch. Then it goes down for each insertion above it, counted after the batch.
@MainActor
struct ListUpdate {
  private var moves: [ListRow: ListRow] = [:]
  private let sectionShift: ListShift
  /// By the section's index before the batch.
  private let itemRemovals: [Int: ListShift]
  /// By the section's index after the batch.
  private let itemInsertions: [Int: ListShift]

  init(_ updateItems: [UICollectionViewUpdateItem]) {
    // A move or a reload has both paths, and counts as a removal and an insertion.
    let sources = updateItems.compactMap { ListRow(updatedAt: $0.indexPathBeforeUpdate) }
    let destinations = updateItems.compactMap { ListRow(updatedAt: $0.indexPathAfterUpdate) }
    let before = ListIndexes(sources)
    let after = ListIndexes(destinations)
    sectionShift = ListShift(removed: before.sections, inserted: after.sections)
    itemRemovals = before.itemsBySection.mapValues { ListShift(removed: $0) }
    itemInsertions = after.itemsBySection.mapValues { ListShift(inserted: $0) }

    for move in updateItems where move.updateAction == .move {
      guard let source = ListRow(updatedAt: move.indexPathBeforeUpdate) else { continue }
      moves[source] = moves[source] ?? ListRow(updatedAt: move.indexPathAfterUpdate)
    }
  }

  /// Where the row is after the batch, or nil if it was deleted or reloaded.
  func destination(of row: ListRow) -> ListRow? {
    if let moved = moves[row] { return moved }
    guard let section = destination(ofSection: row.section) else { return nil }
    guard var item = row.item else { return ListRow(headerOf: section) }
    if itemRemovals[row.section]?.removes(item) == true { return nil }

    item = itemRemovals[row.section]?.applied(to: item) ?? item
    item = itemInsertions[section]?.applied(to: item) ?? item
    return ListRow(section: section, item: item)
  }

  private func destination(ofSection section: Int) -> Int? {
    if let moved = moves[ListRow(headerOf: section)] { return moved.section }
    if sectionShift.removes(section) { return nil }
    return sectionShift.applied(to: section)
  }

  /// The same heights, each under its row's new place.
  func carrying(_ heights: [ListRow: CGFloat]) -> [ListRow: CGFloat] {
    let carried = heights.compactMap { row, height in
      destination(of: row).map { newRow in (newRow, height) }
    }
    // A faulty batch can send two rows to one place. The taller one wins.
    return Dictionary(carried) { first, second in max(first, second) }
  }
}

/// The indexes that a batch names, of sections and of the items in each section.
private struct ListIndexes {
  private(set) var sections: [Int] = []
  private(set) var itemsBySection: [Int: [Int]] = [:]

  init(_ rows: [ListRow]) {
    for row in rows {
      if let item = row.item {
        itemsBySection[row.section, default: []].append(item)
      } else {
        sections.append(row.section)
      }
    }
  }
}

/// Where an index ends up once some indexes are removed and others are inserted.
private struct ListShift {
  private let removed: [Int]
  /// For each insertion, how many of the old rows stay above it.
  private var survivorsAboveInsertions: [Int] = []

  init(removed: [Int] = [], inserted: [Int] = []) {
    self.removed = removed.sorted()
    for (earlierInsertions, index) in inserted.sorted().enumerated() {
      // An index that is inserted twice goes right after its twin.
      let least = survivorsAboveInsertions.last ?? 0
      survivorsAboveInsertions.append(max(least, index - earlierInsertions))
    }
  }

  func removes(_ index: Int) -> Bool {
    let next = countOfRemovals(above: index)
    return next < removed.count && removed[next] == index
  }

  /// - Complexity: O(log u), for u updates.
  func applied(to index: Int) -> Int {
    let survivorsAbove = max(0, index - countOfRemovals(above: index))

    let insertions = survivorsAboveInsertions.indices
    let insertionsAbove = insertions.firstPassing { survivorsAboveInsertions[$0] > survivorsAbove }
    return survivorsAbove + insertionsAbove
  }

  private func countOfRemovals(above index: Int) -> Int {
    removed.indices.firstPassing { removed[$0] >= index }
  }
}

extension ListRow {
  fileprivate init?(updatedAt indexPath: IndexPath?) {
    guard let indexPath else { return nil }
    // An update to a whole section has NSNotFound as its item.
    let isSection = indexPath.item == NSNotFound
    self.init(section: indexPath.section, item: isSection ? nil : indexPath.item)
  }
}
