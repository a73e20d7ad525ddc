import CollectionKit

/// The heights of numbered rows, each an estimate until it is set.
///
/// One new height moves every row below it. An array of positions would need a million changes in
/// a list of a million rows. This is a Fenwick tree, which needs 20.
struct ListHeights {
  private let count: Int
  private let estimate: CGFloat

  /// Each entry holds how far a run of rows differs from its estimate, in all.
  ///
  /// Entry `n` covers the `runLength(endingAt: n)` rows just above row `n`. So entry 8 covers rows
  /// 0 to 7, entry 12 covers rows 8 to 11, and the two together say where row 12 starts.
  /// The array is empty until a height differs from the estimate.
  private var corrections: [CGFloat] = []

  init(count: Int, estimate: CGFloat) {
    self.count = count
    self.estimate = estimate
  }

  var total: CGFloat { top(of: count) }

  /// - Complexity: O(log n)
  func top(of row: Int) -> CGFloat {
    var top = CGFloat(row) * estimate
    guard !corrections.isEmpty else { return top }

    var entry = row
    while entry > 0 {
      top += corrections[entry]
      entry -= runLength(endingAt: entry)
    }
    return top
  }

  func height(of row: Int) -> CGFloat {
    top(of: row + 1) - top(of: row)
  }

  /// - Complexity: O(log n)
  mutating func setHeight(_ newHeight: CGFloat, of row: Int) {
    let change = newHeight - height(of: row)
    guard change != 0 else { return }
    if corrections.isEmpty {
      corrections = Array(repeating: 0, count: count + 1)
    }

    // Each step goes to the next longer run that covers the row.
    var entry = row + 1
    while entry <= count {
      corrections[entry] += change
      entry += runLength(endingAt: entry)
    }
  }

  /// The first row that ends below `y`, if any does.
  func row(at y: CGFloat) -> Int? {
    let row = countOfRows(above: y)
    return row < count ? row : nil
  }

  /// The rows from one position to another, with one to spare at each end in case of rounding.
  func rows(from minY: CGFloat, to maxY: CGFloat) -> Range<Int> {
    let first = countOfRows(above: minY) - 1
    let last = countOfRows(above: maxY) + 1
    return (first..<(last + 1)).clamped(to: 0..<count)
  }

  private func countOfRows(above y: CGFloat) -> Int {
    (0..<count).firstPassing { top(of: $0 + 1) > y }
  }

  /// The largest power of two that divides the entry's index: 4 for 12, and 8 for 8.
  private func runLength(endingAt entry: Int) -> Int {
    entry & -entry
  }
}
