import CollectionKit
import Reports

/// Looks for a layout that recomputes everything on each scroll, to no effect.
@MainActor
struct ScrollWatch {
  /// A view's offset and all of its layout's attributes.
  @MainActor
  struct Moment {
    private static let margin: CGFloat = 1000

    let offset: CGPoint
    let attributes: [UICollectionViewLayoutAttributes]

    init(of world: World) {
      let content = CGRect(origin: .zero, size: world.view.contentSize)
      offset = world.view.contentOffset
      attributes = world.asCurrent {
        world.view.parts.inspector.elements(in: content.insetBy(dx: -Self.margin, dy: -Self.margin))
      }
    }
  }

  /// Fewer idle scrolls than this prove nothing.
  private static let fewestIdleScrolls: Int = 3

  private var idleCount: Int = 0
  /// The commands up to the first idle scroll.
  private var script: [Command] = []
  /// Some scroll changed attributes, or did not recompute them all.
  private var hasSoundScroll: Bool = false

  var finding: Diagnostic? {
    guard idleCount >= Self.fewestIdleScrolls, !hasSoundScroll else { return nil }
    let evidence =
      "each of \(idleCount) scrolls invalidated the whole layout, and no attributes changed"
    var finding = Diagnostic.finding(.needlessInvalidation, evidence)
    finding.script = script.flatMap(\.lines)
    return finding
  }

  /// Takes note of the trial's last command, if that moved the content.
  mutating func judgeScroll(in trial: Trial, since before: Moment) {
    guard trial.world.view.contentOffset != before.offset else { return }
    guard recomputedEverything(in: trial), Moment(of: trial.world).attributes == before.attributes
    else {
      hasSoundScroll = true
      return
    }
    if idleCount == 0 { script = trial.script }
    idleCount += 1
  }

  private func recomputedEverything(in trial: Trial) -> Bool {
    // A context class of the layout's own may hold flags that spare it the work.
    let contextClass: AnyClass = type(of: trial.world.layout).invalidationContextClass
    guard
      contextClass == UICollectionViewLayoutInvalidationContext.self
        || contextClass == UICollectionViewFlowLayoutInvalidationContext.self
    else { return false }

    let invalidations = trial.lastExecution?.effects.invalidations ?? []
    guard let context = invalidations.first(where: { $0.cause == .scroll })?.context else {
      return false
    }
    return context.hasOnly([]) || context.flags.first == .flowLayoutAttributes
  }
}
