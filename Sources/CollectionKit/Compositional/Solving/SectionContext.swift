/// What solving any part of one section needs to know.
struct SectionContext {
  let section: Int
  let itemCount: Int
  /// The way that the whole layout scrolls.
  let scrollAxis: Orientation
  let scale: CGFloat
  /// The sizes that the section's views have asked for.
  private(set) var measured: [ElementKey: CGSize]

  func replacingMeasurements(with measured: [ElementKey: CGSize]) -> SectionContext {
    var context = self
    context.measured = measured
    return context
  }
}
