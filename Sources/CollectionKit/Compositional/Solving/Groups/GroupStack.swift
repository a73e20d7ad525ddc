/// Lays the children of a group end to end. It is written for a vertical group.
@MainActor
struct GroupStack {
  /// The children's elements, measured from the origin of the room that they were given.
  private(set) var slots: [Slot] = []
  /// Where the last child that is not vacant ends.
  private(set) var filledLength: CGFloat = 0
  /// The room's breadth or, in a group whose breadth is estimated, the broadest child's.
  private(set) var breadth: CGFloat = 0

  private let group: NSCollectionLayoutGroup
  private let children: [SolvedItem]
  private let axis: Orientation

  /// `room` is the group's size less its insets.
  init(_ children: [SolvedItem], in group: NSCollectionLayoutGroup, room: CGSize, scale: CGFloat) {
    self.group = group
    self.children = children
    axis = group.axis

    breadth = fittedBreadth ?? axis(room).width
    placeChildren(stretch: stretch(toFill: axis(room).height), scale: scale)
  }

  /// Nil unless the group takes its breadth from its children.
  private var fittedBreadth: CGFloat? {
    guard group.layoutSize.dimension(across: axis).isEstimated else { return nil }
    let broadest = largest { $0.outerBreadth(across: axis) }
    return broadest > 0 ? broadest : nil
  }

  /// What each flexible spacing gets on top of its minimum.
  private func stretch(toFill length: CGFloat) -> CGFloat {
    // Each child adds the gap before it, and the first has none.
    var neededLength = -group.minimumGap
    var flexibleCount = group.hasFlexibleGaps ? children.count - 1 : 0
    for child in children {
      let margins = Margins(of: child.definition, along: axis)
      neededLength += group.minimumGap + axis(child.size).height + margins.total
      flexibleCount += margins.flexibleCount
    }

    guard flexibleCount > 0 else { return 0 }
    return max(0, length - neededLength) / CGFloat(flexibleCount)
  }

  private mutating func placeChildren(stretch: CGFloat, scale: CGFloat) {
    let gap = group.minimumGap + (group.hasFlexibleGaps ? stretch : 0)
    let broadestSibling = largest { axis($0.size).width }

    var position: CGFloat = 0
    for child in children {
      let size = axis(child.size)
      let margins = Margins(of: child.definition, along: axis)
      let x = Margins(of: child.definition, across: axis).leading(of: size.width, in: breadth)
      let y = position + margins.leading(stretch: stretch)
      let origin = CGPoint(x: x.roundedToPixel(scale: scale), y: y.roundedToPixel(scale: scale))
      for slot in slots(of: child, broadestSibling: broadestSibling) {
        slots.append(slot.moved(by: axis(origin)))
      }

      position += size.height + margins.total + CGFloat(margins.flexibleCount) * stretch
      if !child.isVacant { filledLength = position }
      position += gap
    }
  }

  /// A cell that is `uniformAcrossSiblings` is made as broad as the broadest of them.
  private func slots(of child: SolvedItem, broadestSibling: CGFloat) -> [Slot] {
    let isUniform =
      child.definition.layoutSize.dimension(across: axis).kind == .uniformAcrossSiblings
    guard isUniform, !child.isVacant, !(child.definition is NSCollectionLayoutGroup) else {
      return child.slots
    }

    // The cell comes first, before any view that is anchored to it.
    var slots = child.slots
    let length = axis(slots[0].frame).height
    slots[0].frame.size = axis(CGSize(width: broadestSibling, height: length))
    return slots
  }

  /// The largest measure of any child that is not vacant, and at least 0.
  private func largest(_ measure: (SolvedItem) -> CGFloat) -> CGFloat {
    var largest: CGFloat = 0
    for child in children where !child.isVacant {
      largest = max(largest, measure(child))
    }
    return largest
  }
}
