extension Sequence {
  /// The first element with each identity, in order.
  func uniqued(by identity: (Element) -> String) -> [Element] {
    var seen = Set<String>()
    return filter { seen.insert(identity($0)).inserted }
  }
}
