import BatchUpdates

extension UICollectionView {
  /// Adds updates to the open batch, or runs them as a batch of their own.
  func submit(_ updates: [Update]) {
    performBatch { parts.batch.add(updates) }
  }

  /// Returns whether the batch passed. One inside another joins it.
  @discardableResult
  func performBatch(_ body: () -> Void) -> Bool {
    guard !parts.batch.isOpen else {
      body()
      return true
    }

    let watch = parts.events.watchForFailure()
    layoutIfNeeded()
    guard !watch.hasFailed else { return false }

    let verdict = judgeAndApply(body)
    guard let failure = verdict.failure else { return true }
    if verdict.fallsBack {
      report(.fallback(after: failure))
      reloadData()
    } else {
      report(.exception(for: failure, on: systemVersion, frame: frame))
    }
    return false
  }

  private func judgeAndApply(_ body: () -> Void) -> Verdict {
    let countsBefore = parts.counts.load()
    parts.counts.areHeldByBatch = true
    defer { parts.counts.areHeldByBatch = false }

    let verdict = parts.batch.judge(on: systemVersion, countsBefore: countsBefore) {
      parts.pass.suspended(body)
    }
    parts.events.emit(.judged(verdict))
    if verdict.failure == nil {
      parts.pass.suspended {
        parts.animatedChange.apply(verdict.plan, countsAfter: verdict.batch.countsAfter)
      }
    }
    return verdict
  }
}
