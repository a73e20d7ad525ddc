/// A flow delegate that can answer `sizeForItemAt` for a whole section at once.
///
/// That spares a large section the making of an `IndexPath` for each item.
@MainActor
protocol SectionSizeSource {
  /// Nil if the delegate does not implement the method. An item with no size gets `fallback`.
  func sizes(inSection section: Int, count: Int, fallback: CGSize) -> ItemSizes?
}
