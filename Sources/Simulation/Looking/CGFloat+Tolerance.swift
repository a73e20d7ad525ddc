import CollectionKit

extension CGFloat {
  /// Lengths this close are the same length, rounded to pixels in two ways.
  static let roundingTolerance: CGFloat = 0.51
}
