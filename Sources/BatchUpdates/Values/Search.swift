extension Range where Bound == Int {
  /// The first index that passes, or `upperBound` if none does.
  ///
  /// Every index that fails must come before every index that passes.
  ///
  /// - Complexity: O(log n)
  package func partitionPoint(where passes: (Int) -> Bool) -> Int {
    var low = lowerBound
    var high = upperBound
    while low < high {
      let middle = low + (high - low) / 2
      if passes(middle) {
        high = middle
      } else {
        low = middle + 1
      }
    }
    return low
  }
}
