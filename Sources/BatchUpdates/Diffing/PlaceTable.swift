/// Finds where an item stands in a snapshot.
///
/// Hashing is most of the cost of a diff, and most items follow the same neighbour as before. So
/// that neighbour is tried first, and a hash table serves only the rest.
struct PlaceTable<Item: Hashable> {
  private static var emptyBucket: Int32 { -1 }

  /// The items of every section, end to end.
  private let items: [Item]
  /// Where each section starts in `items`, and then where the last one ends.
  private let sectionStarts: [Int]
  /// A hash table with open addressing. A bucket holds an index into `items`, which takes less
  /// memory than the copy of the item that a `Dictionary` would hold.
  private let buckets: [Int32]

  /// - Complexity: O(n)
  init(_ snapshot: Snapshot<Item>) {
    // A single section's array is shared, where `flatMap` would copy it.
    let sections = snapshot.sections
    items = sections.count == 1 ? sections[0].items : sections.flatMap(\.items)

    var starts = [0]
    var total = 0
    for count in snapshot.counts {
      total += count
      starts.append(total)
    }
    sectionStarts = starts
    buckets = Self.buckets(for: items)
  }

  /// The path of each wanted item, or nil for one that is not there.
  ///
  /// - Complexity: O(n)
  func places(of wanted: [Item]) -> [ItemPath?] {
    var expectedIndex = 0
    var section = 0
    return wanted.map { item in
      let isAsExpected = expectedIndex < items.count && items[expectedIndex] == item
      guard let index = isAsExpected ? expectedIndex : lookUp(item) else { return nil }
      expectedIndex = index + 1

      if index < sectionStarts[section] || index >= sectionStarts[section + 1] {
        section = sectionStarts.indices.partitionPoint { sectionStarts[$0] > index } - 1
      }
      return ItemPath(section, index - sectionStarts[section])
    }
  }

  private static func buckets(for items: [Item]) -> [Int32] {
    // A power of two, so that a mask picks the bucket. Over half stay empty, so searches are short.
    let bitsInCount = Int.bitWidth - items.count.leadingZeroBitCount
    var buckets = Array(repeating: emptyBucket, count: 2 << bitsInCount)
    let mask = buckets.count - 1

    for index in items.indices {
      var bucket = items[index].hashValue & mask
      while buckets[bucket] != emptyBucket {
        bucket = (bucket + 1) & mask
      }
      buckets[bucket] = Int32(index)
    }
    return buckets
  }

  private func lookUp(_ item: Item) -> Int? {
    let mask = buckets.count - 1
    var bucket = item.hashValue & mask
    while buckets[bucket] != Self.emptyBucket {
      let index = Int(buckets[bucket])
      if items[index] == item { return index }
      bucket = (bucket + 1) & mask
    }
    return nil
  }
}
