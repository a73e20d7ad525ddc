/// Makes flow's sections. What the delegate has not answered comes from the layout's properties.
@MainActor
struct FlowSectionMaker {
  let layout: UICollectionViewFlowLayout
  let view: UICollectionView
  let axis: Orientation
  /// The room across the scroll axis, before the section insets.
  let breadth: CGFloat

  /// One section for each answer, end to end. `measured` holds the sizes that cells have asked for.
  func sections(from answers: [FlowDelegateAnswers], measured: [ElementKey: PlainSize])
    -> [FlowSection]
  {
    var measuredBySection: [Int: [Int: PlainSize]] = [:]
    for (key, size) in measured {
      measuredBySection[key.path.section, default: [:]][key.path.item] = size
    }

    let defaultSizes = ItemSizes.uniform(PlainSize(layout.defaultItemSize))
    var sections: [FlowSection] = []
    sections.reserveCapacity(answers.count)
    for (index, answer) in answers.enumerated() {
      var sizes = answer.sizes ?? defaultSizes
      if let measured = measuredBySection[index] {
        sizes = sizes.replacing(measured, count: answer.itemCount)
      }
      sections.append(section(from: answer, sizes: sizes, start: sections.last?.end ?? 0))
    }
    return sections
  }

  private func section(from answer: FlowDelegateAnswers, sizes: ItemSizes, start: CGFloat)
    -> FlowSection
  {
    let insets = uprightInsets(from: answer.insets ?? layout.sectionInset)

    var lineSpacing = Double(answer.lineSpacing ?? layout.minimumLineSpacing)
    var interitemSpacing = Double(answer.interitemSpacing ?? layout.minimumInteritemSpacing)
    let swapsSpacings = axis.isHorizontal && sizes.isMixed
    if swapsSpacings { swap(&lineSpacing, &interitemSpacing) }

    let lines = FlowLines(
      itemCount: answer.itemCount,
      sizes: sizes.upright(for: axis),
      availableWidth: Double(breadth - insets.left - insets.right),
      interitemSpacing: interitemSpacing,
      lineSpacing: lineSpacing)

    let headerSize = axis(answer.headerSize ?? layout.headerReferenceSize)
    let footerSize = axis(answer.footerSize ?? layout.footerReferenceSize)
    return FlowSection(
      start: start,
      headerHeight: max(0, headerSize.height),
      footerHeight: max(0, footerSize.height),
      insets: insets,
      lines: lines,
      swapsSpacings: swapsSpacings,
      hasDelegateSizes: answer.sizes != nil)
  }

  /// A section inset, upright, with its sides measured from the edges of the content.
  private func uprightInsets(from sectionInset: UIEdgeInsets) -> UIEdgeInsets {
    var insets = axis(sectionInset)
    guard let reference = referenceInsets.map({ axis($0) }) else { return insets }

    let adjusted = axis(view.adjustedContentInset)
    insets.left = max(0, insets.left + reference.left - adjusted.left)
    insets.right = max(0, insets.right + reference.right - adjusted.right)
    return insets
  }

  /// What a section's sides are measured from, or nil if that is the content's own edge.
  private var referenceInsets: UIEdgeInsets? {
    switch layout.sectionInsetReference {
    case .fromContentInset: nil
    case .fromSafeArea: view.safeAreaInsets
    case .fromLayoutMargins: view.layoutMargins
    }
  }
}
