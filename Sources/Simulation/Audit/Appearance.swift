import BatchUpdates
import CollectionKit
import Reports

/// What a world shows, to compare with what a new instance of the same layout would show in its place.
@MainActor
struct Appearance {
  private let contentSize: CGSize
  private let views: [ElementKey: (frame: CGRect, alpha: CGFloat)]
  private let cellCount: Int
  /// Measured sizes depend on what has been on screen, so only the number of cells can be compared.
  private let isMeasured: Bool

  init(_ world: World) {
    world.activate()
    contentSize = world.view.contentSize
    views = world.view.stage.views.compactMapValues { $0.layoutAttributes.map { ($0.frame, $0.alpha) } }
    isMeasured = world.statistics.hasSelfSized
    let whole: [UICollectionViewLayoutAttributes] =
      isMeasured ? world.view.inspector.elements(in: Observation(world).wholeRect(margin: 20_000)) : []
    cellCount = Set(whole.map(\.key).filter(\.isCell)).count
  }

  /// Nil if the layout cannot be made again.
  init?(freshTwinOf world: World) {
    defer { world.activate() }
    let twin: World = World(services: world.services)
    let setup: [Command] = world.screen.commands + world.setup.viewCommands
    twin.store.model = world.model
    // The layout comes last, so that the layout's first `prepare()` already sees the final data, size and settings.
    guard !twin.execute(.runloop(BlockLine.numbering(setup))).hasFailed else { return nil }
    twin.setup.carry(world.setup.layoutCommands)
    guard !twin.execute(.layout(world.setup.layout, keepsPlace: true)).hasFailed else { return nil }

    if let (original, copy) = (world.layout, twin.layout)
      as? (UICollectionViewCompositionalLayout, UICollectionViewCompositionalLayout)
    {
      for section in world.model.sections.indices {
        if let distance = original.distanceScrolled(inSection: section) { copy.scrollSection(section, to: distance) }
      }
    }
    twin.view.selection.select(world.view.selection.paths.sorted())
    twin.view.isDragging = true
    twin.view.contentOffset = world.view.contentOffset
    guard !twin.execute(.invalidate(.plain)).hasFailed else { return nil }
    self.init(twin)
  }

  /// The first way in which this differs from `fresh`, in words.
  func difference(from fresh: Appearance) -> String? {
    if isMeasured || fresh.isMeasured {
      let isComparable: Bool = isMeasured && fresh.isMeasured && cellCount != fresh.cellCount
      return isComparable ? "it lays out \(cellCount.counting("cell")), and a new instance \(fresh.cellCount)" : nil
    }
    for key in Set(views.keys).union(fresh.views.keys).sorted() {
      let (own, other): ((frame: CGRect, alpha: CGFloat)?, (frame: CGRect, alpha: CGFloat)?) = (
        views[key], fresh.views[key]
      )
      if let own, let other, own.frame.isClose(to: other.frame, tolerance: 0.51), abs(own.alpha - other.alpha) < 0.01 {
        continue
      }
      let place: String = own.map { "is at \($0.frame.spelled)" } ?? "is not on screen"
      return
        "\(key) \(place), and a new instance of the layout \(other.map { "puts it at \($0.frame.spelled)" } ?? "does not show it")"
    }
    guard
      !CGRect(origin: .zero, size: contentSize).isClose(
        to: CGRect(origin: .zero, size: fresh.contentSize), tolerance: 0.51)
    else { return nil }
    return
      "the content size is \(contentSize.spelled), and a new instance of the layout has \(fresh.contentSize.spelled)"
  }
}
