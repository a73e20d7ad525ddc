/// A key as plain numbers, which sort without the reference counting that its kind would cost.
private struct Rank {
  let category: UInt
  let section: Int
  let item: Int
  /// Where the key stands in the unsorted list.
  let index: Int
}

/// The pairs in the order of their keys.
///
/// It stands outside any actor, because an isolated comparison pays for a check on every call.
package func sortedByKey<Value>(_ pairs: [(key: ElementKey, value: Value)]) -> [(
  key: ElementKey, value: Value
)] {
  var ranks = pairs.enumerated().map { index, pair in
    Rank(
      category: pair.key.category.rawValue, section: pair.key.path.section,
      item: pair.key.path.item, index: index)
  }
  ranks.sort { left, right in
    if left.category != right.category { return left.category < right.category }
    if left.section != right.section { return left.section < right.section }
    if left.item != right.item { return left.item < right.item }
    return pairs[left.index].key < pairs[right.index].key
  }
  return ranks.map { pairs[$0.index] }
}
