/// The edge spacing on either side of an item, on one axis.
@MainActor
struct Margins {
  private let before: NSCollectionLayoutSpacing?
  private let after: NSCollectionLayoutSpacing?

  init(of item: NSCollectionLayoutItem, along axis: Orientation) {
    let spacing = item.edgeSpacing
    before = axis.isHorizontal ? spacing?.leading : spacing?.top
    after = axis.isHorizontal ? spacing?.trailing : spacing?.bottom
  }

  init(of item: NSCollectionLayoutItem, across axis: Orientation) {
    self.init(of: item, along: axis.crossing)
  }

  /// The least room that the two take.
  var total: CGFloat { (before?.spacing ?? 0) + (after?.spacing ?? 0) }

  /// How many of the two are flexible.
  var flexibleCount: Int {
    var count = 0
    if before?.isFlexible == true { count += 1 }
    if after?.isFlexible == true { count += 1 }
    return count
  }

  /// The room before the item, when each flexible spacing gets `stretch` on top of its minimum.
  func leading(stretch: CGFloat) -> CGFloat {
    guard let before else { return 0 }
    return before.spacing + (before.isFlexible ? stretch : 0)
  }

  /// The room before an item of that length, when it has `room` to itself.
  func leading(of length: CGFloat, in room: CGFloat) -> CGFloat {
    guard flexibleCount > 0 else { return leading(stretch: 0) }
    let spare = max(0, room - length - total)
    return leading(stretch: spare / CGFloat(flexibleCount))
  }
}

extension Orientation {
  /// The axis at right angles to this one.
  var crossing: Orientation { Orientation(isHorizontal ? .vertical : .horizontal) }
}
