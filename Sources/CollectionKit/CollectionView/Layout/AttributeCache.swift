import BatchUpdates

/// What the view remembers of its layout's answers, so that most scrolls ask nothing.
@MainActor
package final class AttributeCache {
  private unowned(unsafe) let view: UICollectionView
  private(set) var isPrepared: Bool = false
  private var isPreparing: Bool = false
  private var attributes: [ElementKey: UICollectionViewLayoutAttributes] = [:] { didSet { lastVisible = nil } }
  /// An update asks for these several times over.
  private var lastVisible: (bounds: CGRect, attributes: [UICollectionViewLayoutAttributes])?
  /// Elements that were invalidated by path, to be asked for one by one.
  private var missing: Set<ElementKey> = []
  private var lastAnswerWasNil: Bool = false
  package private(set) var coveredRect: CGRect?
  package private(set) var lastQueriedRect: CGRect?

  init(view: UICollectionView) { self.view = view }

  func dropAll() {
    isPrepared = false
    attributes = [:]
    missing = []
    coveredRect = nil
  }

  func drop(_ keys: [ElementKey]) {
    isPrepared = false
    for key in keys { attributes[key] = nil }
    missing.formUnion(keys)
  }

  /// `prepare()`, the counts if it did not want them, and the content size.
  func prepareIfNeeded() {
    guard !isPrepared, !isPreparing else { return }
    // An invalidation from inside `prepare()` is taken as part of it, or such a layout would never settle.
    isPreparing = true
    view.gateway.call(.prepare) { $0.prepare() }
    (isPreparing, isPrepared) = (false, true)
    _ = view.counts.all
    let oldSize: CGSize = view.contentSize
    view.viewport.takeContentSize(view.gateway.contentSize())
    if view.contentSize != oldSize, !missing.isEmpty { forgetAnswers() }
  }

  /// Makes sure that the attributes cover the visible rect.
  func coverBounds() {
    prepareIfNeeded()
    askForMissing()
    let visible: CGRect = view.bounds
    guard coveredRect?.insetBy(dx: -1e-6, dy: -1e-6).contains(visible) != true else { return }

    let tile: CGRect = QueryTiling.tile(around: visible)
    let grown: CGRect? = coveredRect.flatMap { QueryTiling.growing($0, by: tile, screen: visible.size) }
    if grown == nil { attributes.removeAll(keepingCapacity: attributes.count < 1000) }
    (coveredRect, lastQueriedRect) = (grown ?? tile, tile)
    let answer: [UICollectionViewLayoutAttributes]? = view.gateway.elements(in: tile)
    lastAnswerWasNil = answer == nil
    store(answer ?? [])
    view.viewport.takeContentSize(view.gateway.contentSize())
  }

  /// A layout that needs the update items before it can place anything answers nil until it has them.
  func askAgainAfterNil() {
    guard lastAnswerWasNil else { return }
    coveredRect = nil
    coverBounds()
  }

  /// The attributes that deserve a view, in the order that views are made.
  func visibleAttributes() -> [UICollectionViewLayoutAttributes] {
    let bounds: CGRect = view.bounds
    if let lastVisible, lastVisible.bounds == bounds { return lastVisible.attributes }
    var visible: [(key: ElementKey, value: UICollectionViewLayoutAttributes)] = []
    for (key, element) in attributes where !element.isHidden && element.frame.overlaps(bounds) {
      visible.append((key, element))
    }
    guard visible.count <= UICollectionView.viewLimit else {
      refuseCrowd()
      return []
    }
    let ordered: [UICollectionViewLayoutAttributes] = sortedByKey(visible).map(\.value)
    lastVisible = (bounds, ordered)
    return ordered
  }

  /// Asks the layout only on a miss.
  func attributes(for key: ElementKey) -> UICollectionViewLayoutAttributes? {
    prepareIfNeeded()
    if let known = attributes[key] { return known }
    guard !key.isCell || key.path.exists(in: view.counts.all) else { return nil }
    let answer: UICollectionViewLayoutAttributes? = view.gateway.attributes(for: key)
    if answer == nil, key.isCell {
      reportBadAttributes(.missingAttributes, key.path, "The layout returned nil from layoutAttributesForItem(at:).")
    }
    answer?.key = key
    return answer
  }

  private func forgetAnswers() {
    dropAll()
    isPrepared = true
  }

  private func askForMissing() {
    guard !missing.isEmpty else { return }
    let keys: [ElementKey] = missing.sorted().filter { !$0.isCell || $0.path.exists(in: view.counts.all) }
    missing = []
    guard coveredRect != nil else { return }
    let answers: [UICollectionViewLayoutAttributes] = view.log.folding {
      keys.compactMap(view.gateway.attributes(for:))
    }
    if answers.count == keys.count { store(answers) } else { forgetAnswers() }
  }

  private func store(_ answer: [UICollectionViewLayoutAttributes]) {
    guard answer.count < UICollectionView.answerLimit || answer.contains(where: isFarAway) else { return refuseCrowd() }
    let counts: [Int] = view.counts.all
    var fresh: [ElementKey: UICollectionViewLayoutAttributes] = Dictionary(minimumCapacity: answer.count)
    var stale: ElementKey?
    var repeated: ElementKey?
    var invalid: UICollectionViewLayoutAttributes?
    for element in answer {
      let key: ElementKey = element.key
      if key.isCell, key.path.isSection || !key.path.exists(in: counts) {
        stale = stale ?? key
      } else if !element.frame.hasFiniteEdges {
        invalid = invalid ?? element
      } else if fresh.updateValue(element, forKey: key) != nil {
        repeated = repeated ?? key
      }
    }
    if attributes.isEmpty { attributes = fresh } else { attributes.merge(fresh) { $1 } }

    if let stale {
      reportBadAttributes(.staleAttributes, stale.path, "The layout still answers for \(stale), which is gone.")
    }
    if let repeated {
      let message: String = "the layout returned \(repeated) more than once for one rect; the last one is used"
      view.report(CollectionViewIssue(.warning, .duplicateAttributes, message))
    }
    if let invalid {
      let message: String = "\(invalid.key) has the frame \(invalid.frame.spelled), so it gets no view"
      view.report(CollectionViewIssue(.warning, .invalidFrame, message))
    }
  }

  /// A long answer that reaches outside the rect comes from a layout that ignores the rect, not from a crowd.
  private func isFarAway(_ element: UICollectionViewLayoutAttributes) -> Bool {
    lastQueriedRect.map { !element.frame.overlaps($0) } ?? false
  }

  private func refuseCrowd() {
    let message: String = "more than \(UICollectionView.viewLimit) views would be on screen at once, which is the limit"
    view.report(CollectionViewIssue(.error, .limit, message))
  }

  private func reportBadAttributes(_ template: MessageTemplate, _ path: ItemPath, _ detail: String) {
    let throwing: Bool = view.systemVersion.throwsOnBadAttributes
    view.report(
      CollectionViewIssue(
        throwing ? .exception : .warning, template, [path.section, path.item],
        detail: detail + (throwing ? "" : " Up to iOS 12 this is an exception.")))
  }
}
