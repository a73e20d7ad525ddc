extension Dictionary {
  /// Where a key repeats, its first value is kept.
  init(keepingFirstOf pairs: some Sequence<(Key, Value)>) {
    self.init(pairs) { first, _ in first }
  }
}
