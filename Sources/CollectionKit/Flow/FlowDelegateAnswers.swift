import BatchUpdates

/// What the delegate said of one section. Nil stands for a method that it does not implement.
///
/// Flow keeps these across a rotation, which is why stale sizes can stop fitting.
struct FlowDelegateAnswers {
  let count: Int
  var sizes: ItemSizes?
  var insets: UIEdgeInsets?
  var lineSpacing: CGFloat?
  var interitemSpacing: CGFloat?
  var headerSize: CGSize?
  var footerSize: CGSize?

  @MainActor
  static func ask(for layout: UICollectionViewFlowLayout, in view: UICollectionView) -> [FlowDelegateAnswers] {
    let counts: [Int] = view.loadItemCounts()
    guard let delegate = view.delegate as? any UICollectionViewDelegateFlowLayout else {
      return counts.map { FlowDelegateAnswers(count: $0) }
    }
    let calls: OptionalFlowDelegateCalls = OptionalFlowDelegateCalls(delegate: delegate)
    let source: (any SectionSizeSource)? = delegate as? any SectionSizeSource
    let fallback: CGSize = layout.defaultItemSize

    func sizes(inSection section: Int) -> ItemSizes? {
      if let source {
        // The trace shows one call for each item, as UIKit would make.
        return view.log.recordIfAnswered(.sizeForItem, [.path(ItemPath(section, 0))], times: counts[section]) {
          source.sizes(inSection: section, count: counts[section], fallback: fallback)
        }
      }
      var sizes: [PlainSize] = []
      for item in 0..<counts[section] {
        guard let size = calls(view, layout: layout, sizeForItemAt: [section, item]) else { return nil }
        sizes.append(PlainSize(size))
      }
      return ItemSizes(sizes)
    }

    return counts.enumerated().map { section, count in
      var answers: FlowDelegateAnswers = FlowDelegateAnswers(
        count: count, sizes: count == 0 ? nil : sizes(inSection: section),
        insets: calls(view, layout: layout, insetForSectionAt: section),
        lineSpacing: calls(view, layout: layout, minimumLineSpacingForSectionAt: section),
        interitemSpacing: calls(view, layout: layout, minimumInteritemSpacingForSectionAt: section),
        headerSize: calls(view, layout: layout, referenceSizeForHeaderInSection: section),
        footerSize: calls(view, layout: layout, referenceSizeForFooterInSection: section))
      if answers.sizes?.contains(where: { !($0.width >= 0 && $0.height >= 0) }) == true {
        let detail: String = "The delegate gave a negative size for an item in section \(section)."
        view.report(CollectionViewIssue(.exception, .negativeSize, detail: detail))
        answers.sizes = nil
      }
      return answers
    }
  }
}
