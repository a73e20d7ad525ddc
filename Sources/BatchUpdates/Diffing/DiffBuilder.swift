/// Works out the updates of a diff from where each new section and item was before.
///
/// Such an old place is called a source, and is nil for something new.
struct DiffBuilder {
  // By new index.
  private let sectionSources: [Int?]
  private let sectionKeepsOrder: [Bool]

  // By old index.
  private var sectionSurvives: [Bool]
  private var itemSurvives: [[Bool]]

  private var moves: [Update] = []
  private var inserts: [Update] = []

  init(oldCounts: [Int], sectionSources: [Int?]) {
    self.sectionSources = sectionSources
    sectionKeepsOrder = longestIncreasingSubsequence(of: sectionSources)

    itemSurvives = oldCounts.map { Array(repeating: false, count: $0) }
    sectionSurvives = Array(repeating: false, count: oldCounts.count)
    for case let source? in sectionSources {
      sectionSurvives[source] = true
    }
  }

  /// The whole diff, once every new section has been added.
  var updates: [Update] { deletes + moves + inserts }

  /// Adds the moves and inserts that make one new section and its items.
  mutating func addSection(_ section: Int, itemSources: [ItemPath?]) {
    let path = ItemPath(section: section)
    if let source = sectionSources[section] {
      if !sectionKeepsOrder[section] { moves.append(.move(ItemPath(section: source), to: path)) }
    } else {
      inserts.append(.insert(path))
    }
    addItems(from: itemSources, to: section)
  }

  private mutating func addItems(from sources: [ItemPath?], to section: Int) {
    // Only an item that was already in this section can stay where it is.
    let oldSection = sectionSources[section]
    let oldIndexes = sources.map { $0?.section == oldSection ? $0?.item : nil }
    let keepsOrder = longestIncreasingSubsequence(of: oldIndexes)

    for (item, source) in sources.enumerated() {
      let path = ItemPath(section, item)
      guard let source, sectionSurvives[source.section] else {
        inserts.append(.insert(path))
        continue
      }
      itemSurvives[source.section][source.item] = true
      if !keepsOrder[item] { moves.append(.move(source, to: path)) }
    }
  }

  /// Everything old that no new section or item came from.
  private var deletes: [Update] {
    var deletes: [Update] = []
    for (section, survives) in itemSurvives.enumerated() {
      guard sectionSurvives[section] else {
        deletes.append(.delete(ItemPath(section: section)))
        continue
      }
      for item in survives.indices where !survives[item] {
        deletes.append(.delete(ItemPath(section, item)))
      }
    }
    return deletes
  }
}
