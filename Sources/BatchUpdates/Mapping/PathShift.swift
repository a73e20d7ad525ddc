/// Where a path ends up when sections and items around it are removed and inserted.
struct PathShift: Sendable {
  private let sections: IndexShift
  /// By the index of the section before.
  private let itemRemovals: [Int: IndexShift]
  /// By the index of the section after.
  private let itemInserts: [Int: IndexShift]

  init(removed: [ItemPath], inserted: [ItemPath]) {
    sections = IndexShift(removed: removed.wholeSections, inserted: inserted.wholeSections)
    itemRemovals = removed.itemsBySection.mapValues { IndexShift(removed: $0) }
    itemInserts = inserted.itemsBySection.mapValues { IndexShift(inserted: $0) }
  }

  func shifted(section: Int) -> Int { sections.shifted(section) }

  /// The new place of a path whose section ends up at `newSection`.
  func shifted(_ path: ItemPath, into newSection: Int) -> ItemPath {
    if path.isSection { return ItemPath(section: newSection) }

    let afterRemovals = itemRemovals[path.section]?.shifted(path.item) ?? path.item
    let afterInserts = itemInserts[newSection]?.shifted(afterRemovals) ?? afterRemovals
    return ItemPath(newSection, afterInserts)
  }
}

extension [ItemPath] {
  fileprivate var wholeSections: [Int] { filter(\.isSection).map(\.section) }

  fileprivate var itemsBySection: [Int: [Int]] {
    var items: [Int: [Int]] = [:]
    for path in self where !path.isSection {
      items[path.section, default: []].append(path.item)
    }
    return items
  }
}
