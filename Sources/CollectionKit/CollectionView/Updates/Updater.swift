import BatchUpdates

/// Runs a batch: records its calls, has them checked, then takes the layout and the views through them.
@MainActor
final class Updater {
  /// How many inserted items that are off screen the layout is still asked about.
  private static let offscreenInsertLimit: Int = 32

  private unowned(unsafe) let view: UICollectionView
  private var recorded: [Update]?
  /// The counts are the batch's to set, so an invalidation leaves them alone.
  private(set) var isBusy: Bool = false

  init(view: UICollectionView) { self.view = view }

  func submit(_ updates: [Update]) {
    perform { recorded?.append(contentsOf: updates) }
  }

  /// Returns whether the batch passed. One inside another joins it.
  @discardableResult
  func perform(_ body: () -> Void) -> Bool {
    guard recorded == nil else {
      body()
      return true
    }
    let failures: Int = view.failureCount
    view.layoutIfNeeded()
    guard view.failureCount == failures else { return false }

    let before: [Int] = view.counts.all
    (recorded, isBusy) = ([], true)
    view.pass.suspended(body)
    let updates: [Update] = recorded ?? []
    recorded = nil
    var liveCells: Set<ItemPath> = []
    for case .reload(let path) in updates where view.stage.views[ElementKey(cell: path)] != nil {
      liveCells.insert(path)
    }
    let verdict: Verdict = Batch(
      updates, before: before, after: view.counts.ask(), version: view.systemVersion, liveCells: liveCells
    ).validate()
    view.onEvent?(.judged(verdict))

    if verdict.failure == nil { view.pass.suspended { apply(verdict) } }
    isBusy = false
    if let failure = verdict.failure { refuse(failure, fallingBack: verdict.fallsBack) }
    return verdict.failure == nil
  }

  private func refuse(_ failure: UpdateFailure, fallingBack: Bool) {
    if fallingBack {
      view.report(CollectionViewIssue(.warning, .reloadFallback, MessageTemplate.fallbackPrefix + failure.message))
      return view.reloadData()
    }
    var message: String = failure.message
    if failure.isAboutCounts, view.systemVersion.hasModernValidation {
      let frame: CGRect = view.frame
      message += failure.summary == nil ? " " : "\n"
      message += "Collection view: <UICollectionView: 0x0; frame = "
      message += "(\(frame.minX.spelled) \(frame.minY.spelled); \(frame.width.spelled) \(frame.height.spelled))>"
    }
    view.report(CollectionViewIssue(.exception, failure.code, message))
  }

  private func apply(_ verdict: Verdict) {
    let plan: BatchPlan = verdict.plan
    let items: [UICollectionViewUpdateItem] = UICollectionViewUpdateItem.items(for: plan)
    let choreography: Choreography = Choreography(view: view, map: plan.map)
    let failures: Int = view.failureCount

    let context: UICollectionViewLayoutInvalidationContext = view.layout.makeContext()
    context.isForCounts = !items.isEmpty
    view.counts.cached = verdict.batch.countsAfter
    view.cache.dropAll()
    view.invalidator.invalidate(context, cause: "a batch update")
    view.cache.coverBounds()
    guard view.failureCount == failures else { return }

    let listed: String = items.prefix(6).map(\.summary).joined(separator: ", ")
    let summary: String = "[\(listed)\(items.count > 6 ? ", \(items.count - 6) more" : "")]"
    view.gateway.call(.prepareForUpdates, [.text(summary)]) { $0.prepare(forCollectionViewUpdates: items) }
    view.cache.askAgainAfterNil()
    view.viewport.settle(near: view.contentOffset)
    view.log.folding {
      for step in plan.inserts.lazy.filter({ !$0.path.isSection }).prefix(Self.offscreenInsertLimit) {
        _ = view.cache.attributes(for: ElementKey(cell: step.path))
      }
    }
    choreography.perform()

    let removed: [VisibleViews.Entry] = view.stage.rekey(by: choreography.destination(of:))
    view.selection.follow(plan.map)
    view.stage.show(view.cache.visibleAttributes())
    view.gateway.call(.finalizeUpdates) { $0.finalizeCollectionViewUpdates() }
    view.stage.retire(removed)
    view.setNeedsLayout()
  }
}
