import BatchUpdates

/// A layout's answer, parted into the attributes that can be used and the first fault of each kind.
@MainActor
struct CheckedAnswer {
  private(set) var usable: [ElementKey: UICollectionViewLayoutAttributes]
  /// A cell whose item does not exist.
  private var stale: ElementKey?
  private var repeated: ElementKey?
  private var withInvalidFrame: UICollectionViewLayoutAttributes?

  init(_ answer: [UICollectionViewLayoutAttributes], counts: [Int]) {
    usable = Dictionary(minimumCapacity: answer.count)
    for element in answer {
      let key = element.key
      if key.isCell, key.path.isSection || !key.path.exists(in: counts) {
        stale = stale ?? key
      } else if !element.frame.hasFiniteEdges {
        withInvalidFrame = withInvalidFrame ?? element
      } else if usable.updateValue(element, forKey: key) != nil {
        repeated = repeated ?? key
      }
    }
  }

  func issues(on version: SystemVersion) -> [CollectionViewIssue] {
    var issues: [CollectionViewIssue] = []
    if let stale {
      let detail = "The layout still answers for \(stale), which is gone."
      issues.append(.badAttributes(.staleAttributes, at: stale.path, on: version, detail: detail))
    }
    if let repeated {
      let message =
        "the layout returned \(repeated) more than once for one rect; the last one is used"
      issues.append(CollectionViewIssue(.warning, .duplicateAttributes, message))
    }
    if let element = withInvalidFrame {
      let message = "\(element.key) has the frame \(element.frame.spelled), so it gets no view"
      issues.append(CollectionViewIssue(.warning, .invalidFrame, message))
    }
    return issues
  }
}

extension CollectionViewIssue {
  static var tooManyViews: CollectionViewIssue {
    let limit = UICollectionView.viewLimit
    return CollectionViewIssue(
      .error, .limit, "more than \(limit) views would be on screen at once, which is the limit")
  }

  /// Attributes that are stale or missing. Old systems throw for them, and later ones only log.
  static func badAttributes(
    _ template: MessageTemplate, at path: ItemPath, on version: SystemVersion, detail: String
  ) -> CollectionViewIssue {
    let numbers = [path.section, path.item]
    if version.throwsOnBadAttributes {
      return CollectionViewIssue(.exception, template, numbers, detail: detail)
    }
    return CollectionViewIssue(
      .warning, template, numbers, detail: detail + " Up to iOS 12 this is an exception.")
  }
}
