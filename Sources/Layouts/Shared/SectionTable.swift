import CollectionKit

/// Numbers the items of all sections in one run, so that a layout can treat them as one list.
///
/// With sections of 2 and 3 items, the first item of the second section has the number 2.
struct SectionTable {
  /// The number that each section starts at, and then the total.
  private var starts: [Int] = [0]

  init(counts: [Int] = []) {
    for count in counts {
      starts.append(total + count)
    }
  }

  @MainActor
  init(itemsOf collectionView: UICollectionView) {
    let sections = 0..<collectionView.numberOfSections
    self.init(counts: sections.map { collectionView.numberOfItems(inSection: $0) })
  }

  var total: Int { starts[starts.count - 1] }
  var sections: Range<Int> { 0..<(starts.count - 1) }
  var counts: [Int] { sections.map { numbers(inSection: $0).count } }

  func numbers(inSection section: Int) -> Range<Int> {
    starts[section]..<starts[section + 1]
  }

  /// The item's number, or nil if there is no such item.
  func number(of indexPath: IndexPath) -> Int? {
    guard sections.contains(indexPath.section) else { return nil }

    let numbers = numbers(inSection: indexPath.section)
    guard (0..<numbers.count).contains(indexPath.item) else { return nil }
    return numbers.lowerBound + indexPath.item
  }

  /// - Complexity: O(log s), for s sections.
  func indexPath(of number: Int) -> IndexPath {
    let section = sections.firstPassing { starts[$0 + 1] > number }
    return IndexPath(item: number - starts[section], section: section)
  }
}
