extension Range<Int> {
  /// A binary search: the first number that passes the test, or the upper bound if none does.
  ///
  /// Every number that fails must come before every number that passes.
  ///
  /// - Complexity: O(log n). A million numbers take 20 tests.
  func firstPassing(_ test: (Int) -> Bool) -> Int {
    var candidates = self
    while !candidates.isEmpty {
      let middle = candidates.lowerBound + candidates.count / 2
      if test(middle) {
        candidates = candidates.lowerBound..<middle
      } else {
        candidates = (middle + 1)..<candidates.upperBound
      }
    }
    return candidates.lowerBound
  }
}
