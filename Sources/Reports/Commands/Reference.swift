import BatchUpdates

/// One or more items or sections, as they were typed.
package enum Reference: Equatable, Codable, Sendable {
  case path(ItemPath)
  /// Inclusive, and in order.
  case range(ItemPath, ItemPath)
  case id(String)
  case section(name: String)

  package var isSection: Bool {
    switch self {
    case .path(let path), .range(let path, _): path.isSection
    case .id: false
    case .section: true
    }
  }
}

extension [Reference] {
  /// Sorted paths, with neighbours joined into ranges.
  package init(runsOf paths: [ItemPath]) {
    self = []
    var runStart = 0
    for (index, path) in paths.enumerated() {
      let isLast = index + 1 == paths.count
      guard isLast || paths[index + 1] != path.successor else { continue }
      append(runStart == index ? .path(path) : .range(paths[runStart], path))
      runStart = index + 1
    }
  }
}

extension ItemPath {
  /// The next section after a section, and the next item after an item.
  fileprivate var successor: ItemPath {
    isSection ? ItemPath(section: section + 1) : ItemPath(section, item + 1)
  }
}
