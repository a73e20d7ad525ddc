import BatchUpdates

/// Gathers the updates of a batch, and checks them against the data source's counts.
@MainActor
final class BatchRecorder {
  private let dataSource: DataSourceGateway
  private let visibleViews: VisibleViews
  /// Nil unless a batch is open.
  private var updates: [Update]?

  init(dataSource: DataSourceGateway, visibleViews: VisibleViews) {
    self.dataSource = dataSource
    self.visibleViews = visibleViews
  }

  var isOpen: Bool { updates != nil }

  func add(_ more: [Update]) {
    updates?.append(contentsOf: more)
  }

  /// Runs `body` as a batch, and returns what that version of iOS makes of its updates.
  func judge(on version: SystemVersion, countsBefore: [Int], _ body: () -> Void) -> Verdict {
    updates = []
    body()
    let recorded = updates ?? []
    updates = nil

    var liveCells: Set<ItemPath> = []
    for case .reload(let path) in recorded where visibleViews[ElementKey(cell: path)] != nil {
      liveCells.insert(path)
    }
    let countsAfter = dataSource.itemCounts()
    let batch = Batch(
      recorded, before: countsBefore, after: countsAfter, version: version, liveCells: liveCells)
    return batch.validate()
  }
}

extension CollectionViewIssue {
  /// What UIKit logs when it gives up on a batch and reloads instead.
  static func fallback(after failure: UpdateFailure) -> CollectionViewIssue {
    CollectionViewIssue(.warning, .reloadFallback, MessageTemplate.fallbackPrefix + failure.message)
  }

  /// What UIKit throws for a batch. Later systems describe the view too, if the counts are at
  /// fault.
  static func exception(
    for failure: UpdateFailure, on version: SystemVersion, frame: CGRect
  ) -> CollectionViewIssue {
    var message = failure.message
    if failure.isAboutCounts, version.hasModernValidation {
      let origin = "\(frame.minX.spelled) \(frame.minY.spelled)"
      let size = "\(frame.width.spelled) \(frame.height.spelled)"
      message += failure.summary == nil ? " " : "\n"
      message += "Collection view: <UICollectionView: 0x0; frame = (\(origin); \(size))>"
    }
    return CollectionViewIssue(.exception, failure.code, message)
  }
}
