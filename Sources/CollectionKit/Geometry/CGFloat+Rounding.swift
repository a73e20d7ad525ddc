extension CGFloat {
  /// Rounds to the nearest pixel, with halves going away from zero.
  func roundedToPixel(scale: CGFloat) -> CGFloat {
    // A sum that should be an exact half can fall just short of it.
    let nudge: CGFloat = 1e-7
    let pixels = self * scale + (self < 0 ? -nudge : nudge)

    // Adding zero turns a negative zero into zero.
    return pixels.rounded() / scale + 0
  }

  /// The number rounded down and kept within `range`. Unlike `Int(_:)`, it never traps.
  ///
  /// NaN gives the lower bound.
  public func index(within range: ClosedRange<Int>) -> Int {
    guard self > CGFloat(range.lowerBound) else { return range.lowerBound }
    guard self < CGFloat(range.upperBound) else { return range.upperBound }
    return Int(rounded(.down))
  }
}
