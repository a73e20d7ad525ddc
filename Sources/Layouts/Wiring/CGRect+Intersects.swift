import CollectionKit

extension CGRect {
  /// Hides Foundation's method within this target, so that the layouts can be written as in an app.
  ///
  /// On Linux, Foundation's counts a shared edge and traps on NaN. On iOS it does neither.
  func intersects(_ other: CGRect) -> Bool {
    overlaps(other)
  }
}
