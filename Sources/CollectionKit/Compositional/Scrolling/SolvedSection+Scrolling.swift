// Where an orthogonal section can come to rest.
extension SolvedSection {
  /// The sideways offsets that the section can have. Centred paging starts below 0.
  var offsetRange: ClosedRange<CGFloat> {
    guard isOrthogonal, groups.count > 0 else { return 0...0 }

    if definition.orthogonalScrollingBehavior == .groupPagingCentered {
      let first = offset(centring: 0)
      let last = offset(centring: groups.count - 1)
      return first...max(first, last)
    }
    let sides = referenceInsets.adding(insets)
    return 0...max(0, sides.left + groups.length + sides.right - breadth)
  }

  /// The resting place nearest to `proposed`.
  func restingOffset(near proposed: CGFloat) -> CGFloat {
    let range = offsetRange
    let target = min(max(range.lowerBound, proposed), range.upperBound)
    let stops = stops(around: target, end: range.upperBound)
    let nearest = stops.min { abs($0 - target) < abs($1 - target) }
    return min(nearest ?? target, range.upperBound)
  }

  /// Whether neither side of the view cuts the element off.
  func showsAll(of slot: Slot) -> Bool {
    let frame = axis(slot.frame)
    return frame.minX >= 0 && frame.maxX <= breadth
  }

  /// The resting places within about a screen of `target`.
  private func stops(around target: CGFloat, end: CGFloat) -> [CGFloat] {
    let nearbyGroups = groups.lengths.rows(from: target - breadth, to: target + breadth)
    switch definition.orthogonalScrollingBehavior {
    case .none, .continuous:
      return [target]
    case .paging:
      let page = (target / max(1, breadth)).rounded()
      return [page * breadth, end]
    case .groupPaging, .continuousGroupLeadingBoundary:
      return nearbyGroups.map { groups.lengths.start(of: $0) } + [end]
    case .groupPagingCentered:
      return nearbyGroups.map { offset(centring: $0) }
    }
  }

  private func offset(centring group: Int) -> CGFloat {
    let groupStart = referenceInsets.left + insets.left + groups.lengths.start(of: group)
    let groupLength = groups.lengths.length(of: group) - groups.spacing
    return groupStart + (groupLength - breadth) / 2
  }
}
