/// The sizes of one section's items. Flow has different rules for the two cases.
package enum ItemSizes: Sendable {
  case uniform(PlainSize)
  case mixed([PlainSize])

  /// Uniform if the sizes are all the same, wherever they came from.
  package init(_ sizes: [PlainSize]) {
    let first = sizes.first ?? PlainSize(.zero)
    let areAllEqual = sizes.allSatisfy { $0 == first }
    self = areAllEqual ? .uniform(first) : .mixed(sizes)
  }

  var isMixed: Bool {
    switch self {
    case .uniform: false
    case .mixed: true
    }
  }

  subscript(item: Int) -> PlainSize {
    switch self {
    case .uniform(let size): size
    case .mixed(let sizes): sizes[item]
    }
  }

  func contains(where matches: (PlainSize) -> Bool) -> Bool {
    switch self {
    case .uniform(let size): matches(size)
    case .mixed(let sizes): sizes.contains(where: matches)
    }
  }

  /// The sizes as geometry that is written for vertical scrolling needs them.
  func upright(for axis: Orientation) -> ItemSizes {
    guard axis.isHorizontal else { return self }
    switch self {
    case .uniform(let size): return .uniform(size.transposed)
    case .mixed(let sizes): return .mixed(sizes.map { $0.transposed })
    }
  }

  /// The sizes of `count` items, with those that were measured put in.
  ///
  /// - Complexity: O(n)
  func replacing(_ measured: [Int: PlainSize], count: Int) -> ItemSizes {
    var sizes = (0..<count).map { self[$0] }
    for (item, size) in measured where item < count {
      sizes[item] = size
    }
    return ItemSizes(sizes)
  }
}
