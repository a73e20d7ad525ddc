import BatchUpdates
import CollectionKit
import Reports

/// What a world shows, to compare with what a new instance of the same layout would show in its
/// place.
@MainActor
struct Appearance {
  private struct Placement {
    let frame: CGRect
    let alpha: CGFloat
  }

  private static let alphaTolerance: CGFloat = 0.01

  private let contentSize: CGSize
  private var placements: [ElementKey: Placement] = [:]
  /// Set if cells have measured themselves. Their sizes then depend on what has been on screen, so
  /// only their number can be compared.
  private var measuredCellCount: Int?

  init(_ world: World) {
    contentSize = world.view.contentSize
    for (key, view) in world.view.parts.visibleViews.sorted {
      placements[key] = view.layoutAttributes.map { Placement(frame: $0.frame, alpha: $0.alpha) }
    }
    if world.statistics.hasSelfSized {
      let keys = world.asCurrent { world.view.allAttributes().map(\.key) }
      measuredCellCount = Set(keys.filter(\.isCell)).count
    }
  }

  /// The first way in which this differs from `fresh`, in words.
  func difference(from fresh: Appearance) -> String? {
    if measuredCellCount != nil || fresh.measuredCellCount != nil {
      guard let count = measuredCellCount, let freshCount = fresh.measuredCellCount,
        count != freshCount
      else {
        return nil
      }
      return "it lays out \(count.counting("cell")), and a new instance \(freshCount)"
    }
    return differenceInViews(from: fresh) ?? differenceInContentSize(from: fresh)
  }

  private func differenceInViews(from fresh: Appearance) -> String? {
    let keys = Set(placements.keys).union(fresh.placements.keys).sorted()
    guard let key = keys.first(where: { !Self.match(placements[$0], fresh.placements[$0]) }) else {
      return nil
    }

    let own = placements[key].map { "is at \($0.frame.spelled)" } ?? "is not on screen"
    let other = fresh.placements[key].map { "puts it at \($0.frame.spelled)" } ?? "does not show it"
    return "\(key) \(own), and a new instance of the layout \(other)"
  }

  private func differenceInContentSize(from fresh: Appearance) -> String? {
    let own = CGRect(origin: .zero, size: contentSize)
    let other = CGRect(origin: .zero, size: fresh.contentSize)
    guard !own.isClose(to: other, tolerance: .roundingTolerance) else { return nil }
    return
      "the content size is \(own.size.spelled), and a new instance of the layout has \(other.size.spelled)"
  }

  private static func match(_ one: Placement?, _ other: Placement?) -> Bool {
    guard let one, let other else { return false }
    return one.frame.isClose(to: other.frame, tolerance: .roundingTolerance)
      && abs(one.alpha - other.alpha) < alphaTolerance
  }
}
