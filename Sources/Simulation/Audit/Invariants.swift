import BatchUpdates
import CollectionKit
import Reports

/// What must hold among a layout's own answers at any one moment.
@MainActor
struct Invariants {
  typealias Attributes = UICollectionViewLayoutAttributes

  /// Layouts round in their own ways, so smaller differences are no fault.
  static let tolerance: CGFloat = 1
  /// How many cells the item method is asked about.
  private static let comparedCellLimit: Int = 600

  let view: UICollectionView
  /// The layout invalidates as it scrolls, so its answers hold only for where the view is now.
  let followsOffset: Bool
  /// The rect method's answer for all the content.
  let all: [Attributes]
  /// The cells among them that exist and have a real frame, in order.
  let cells: [Attributes]

  init(view: UICollectionView, followsOffset: Bool) {
    self.view = view
    self.followsOffset = followsOffset
    all = view.allAttributes()
    let counts = view.loadItemCounts()
    cells =
      all
      .filter { $0.key.isCell && $0.key.path.exists(in: counts) && $0.frame.hasFiniteEdges }
      .sorted { $0.key < $1.key }
  }

  func findings() -> [Diagnostic] {
    // With duplicates in its cache, a layout's other answers are bound to disagree too.
    if let duplicates {
      return [invalidFrame, duplicates].compactMap { $0 }
    }
    let findings = [
      invalidFrame,
      disagreementOfItemMethod(),
      cellMissingInRect() ?? nothingPlaced(),
      contentTooSmall,
      editOfSharedAttributes,
    ]
    return findings.compactMap { $0 }
  }

  private var invalidFrame: Diagnostic? {
    let invalid = all.first { !$0.frame.hasFiniteEdges || $0.size.width < 0 || $0.size.height < 0 }
    return invalid.map {
      .finding(.invalidFrame, "\($0.key) has the frame \($0.untransformedFrame.spelled)")
    }
  }

  private var duplicates: Diagnostic? {
    var seen: Set<ElementKey> = []
    guard let repeated = all.first(where: { !seen.insert($0.key).inserted })?.key else {
      return nil
    }
    let count = all.count { $0.key == repeated }
    return .finding(.duplicateAttributes, "one rect's answer holds \(repeated) \(count) times")
  }

  private func disagreementOfItemMethod() -> Diagnostic? {
    // A layout that follows the offset may place what is off screen by another rule, which no one
    // sees.
    let compared = followsOffset ? cells.filter { $0.frame.overlaps(view.bounds) } : cells
    for listed in compared.prefix(Self.comparedCellLimit) {
      if let finding = disagreementOfItemMethod(with: listed) { return finding }
    }
    return nil
  }

  private func disagreementOfItemMethod(with listed: Attributes) -> Diagnostic? {
    guard let single = view.parts.inspector.attributes(for: listed.key) else {
      let evidence =
        "layoutAttributesForItem(at:) gives nil for \(listed.key), which the rect method places"
      return .finding(.missingItemAttributes, evidence)
    }

    let frame = listed.untransformedFrame
    let isSameItem = single.key == listed.key
    if isSameItem, single.untransformedFrame.isClose(to: frame, tolerance: Self.tolerance) {
      return nil
    }
    let answer = isSameItem ? single.untransformedFrame.spelled : "the attributes of \(single.key)"
    let evidence =
      "for \(listed.key) the rect method gives \(frame.spelled), and the item method \(answer)"
    return .finding(.inconsistentAttributes, evidence)
  }

  private var editOfSharedAttributes: Diagnostic? {
    guard let edit = view.collectionViewLayout.firstEditOfSharedAttributes else { return nil }
    var evidence = "the flow layout's own attributes for \(edit.key) were changed in place"
    if edit.frameBefore != edit.frameAfter {
      evidence += ", from \(edit.frameBefore.spelled) to \(edit.frameAfter.spelled)"
    }
    return .finding(.mutatesSharedAttributes, evidence)
  }
}
