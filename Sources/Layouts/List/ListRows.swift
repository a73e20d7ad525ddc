import CollectionKit

/// The header of a section, or one of its items.
struct ListRow: Hashable {
  let section: Int
  /// Nil for the header.
  let item: Int?

  var isHeader: Bool { item == nil }
  var indexPath: IndexPath { IndexPath(item: item ?? 0, section: section) }
}

extension ListRow {
  init(itemAt indexPath: IndexPath) {
    self.init(section: indexPath.section, item: indexPath.item)
  }

  init(headerOf section: Int) {
    self.init(section: section, item: nil)
  }
}

/// The rows of a list, numbered from top to bottom.
///
/// Every section starts with a row for its header. Without a header, that row is 0 high.
struct ListRows {
  private let table: SectionTable
  private(set) var heights: ListHeights

  init(items: SectionTable = SectionTable(), estimate: CGFloat = 0) {
    table = SectionTable(counts: items.counts.map { 1 + $0 })
    heights = ListHeights(count: table.total, estimate: estimate)
  }

  var sections: Range<Int> { table.sections }

  func numbers(inSection section: Int) -> Range<Int> {
    table.numbers(inSection: section)
  }

  /// The row's number, or nil if there is no such row.
  func number(of row: ListRow) -> Int? {
    guard sections.contains(row.section) else { return nil }
    let numbers = numbers(inSection: row.section)
    guard let item = row.item else { return numbers.lowerBound }

    let itemNumbers = numbers.dropFirst()
    guard (0..<itemNumbers.count).contains(item) else { return nil }
    return itemNumbers.lowerBound + item
  }

  func row(numbered number: Int) -> ListRow {
    let place = table.indexPath(of: number)
    if place.item == 0 { return ListRow(headerOf: place.section) }
    return ListRow(section: place.section, item: place.item - 1)
  }

  mutating func setHeight(_ height: CGFloat, of row: ListRow) {
    guard let number = number(of: row) else { return }
    heights.setHeight(height, of: number)
  }
}
