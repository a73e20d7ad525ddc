/// An item or group with its size known, and its elements placed from its own origin.
@MainActor
struct SolvedItem {
  let definition: NSCollectionLayoutItem
  let size: CGSize
  var slots: [Slot] = []

  /// It is a place in a part-filled group, for which the section has no item left.
  var isVacant: Bool { slots.isEmpty }

  /// Its extent along an axis, with its edge spacing.
  func outerLength(along axis: Orientation) -> CGFloat {
    axis(size).height + Margins(of: definition, along: axis).total
  }

  /// Its extent across an axis, with its edge spacing.
  func outerBreadth(across axis: Orientation) -> CGFloat { outerLength(along: axis.crossing) }
}

/// One of a section's top-level groups, solved.
struct SolvedGroup {
  let root: SolvedItem
  /// The item that the next group starts with. After a part-filled group it can be past the last.
  let nextItem: Int
  /// Why this group, or one inside it, has no room. Nil if all is well.
  let shortage: Shortage?
}
