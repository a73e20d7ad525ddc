/// Rows laid end to end, each at an estimated length until it is measured.
///
/// Only the differences from the estimate are kept, in a Fenwick tree that is made at the first
/// measurement. So a million unmeasured rows cost nothing, and measuring one moves all later ones
/// in O(log n).
public struct StackedLengths: Sendable {
  /// The number of rows.
  public let count: Int
  /// The length of a row that has not been measured.
  public let estimate: CGFloat

  /// Node `n` sums the differences of the `rowsCovered(by: n)` rows before row `n`.
  /// Node 0 is unused.
  private var tree: [CGFloat] = []

  /// Makes `count` rows, none of them measured.
  public init(count: Int, estimate: CGFloat) {
    self.count = count
    self.estimate = estimate
  }

  /// The length of all the rows together.
  public var total: CGFloat { start(of: count) }

  /// Where a row begins, which is the sum of the lengths before it.
  ///
  /// - Complexity: O(log n)
  public func start(of row: Int) -> CGFloat {
    var start = CGFloat(row) * estimate
    guard !tree.isEmpty else { return start }

    var node = row
    while node > 0 {
      start += tree[node]
      node -= rowsCovered(by: node)
    }
    return start
  }

  /// A row's measured length, or else the estimate.
  ///
  /// - Complexity: O(log n)
  public func length(of row: Int) -> CGFloat {
    start(of: row + 1) - start(of: row)
  }

  /// Gives a row its measured length, which moves every later row.
  ///
  /// - Complexity: O(log n), and O(n) the first time.
  public mutating func setLength(_ length: CGFloat, of row: Int) {
    let change = length - self.length(of: row)
    guard change != 0 else { return }
    if tree.isEmpty {
      tree = Array(repeating: 0, count: count + 1)
    }

    var node = row + 1
    while node <= count {
      tree[node] += change
      node += rowsCovered(by: node)
    }
  }

  /// The rows that reach into the span from `low` to `high`, with one to spare at either end.
  ///
  /// - Complexity: O(log n)
  public func rows(from low: CGFloat, to high: CGFloat) -> Range<Int> {
    let spare = 1
    let first = max(0, row(at: low) - spare)
    let end = min(count, row(at: high) + spare + 1)
    return first..<max(first, end)
  }

  /// The row that holds a position, or `count` past the end. It is a binary search down the tree.
  private func row(at position: CGFloat) -> Int {
    var row = 0
    var rowStart: CGFloat = 0
    var step = largestStep

    while step > 0 {
      let node = row + step
      if node <= count {
        let difference = tree.isEmpty ? 0 : tree[node]
        let nodeStart = rowStart + CGFloat(step) * estimate + difference
        if nodeStart <= position {
          row = node
          rowStart = nodeStart
        }
      }
      step /= 2
    }
    return row
  }

  /// The largest power of two that is at most `count`.
  private var largestStep: Int {
    guard count != 0 else { return 0 }
    return 1 << (Int.bitWidth - 1 - count.leadingZeroBitCount)
  }

  /// The lowest bit that is set in the node's number.
  private func rowsCovered(by node: Int) -> Int {
    node & -node
  }
}
