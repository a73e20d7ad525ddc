import BatchUpdates

/// Every section of a compositional layout, stacked, with the layout's own boundary items around them.
@MainActor
struct CompositionalGeometry {
  let axis: Orientation
  private let configuration: UICollectionViewCompositionalLayoutConfiguration
  private let container: CGSize
  private let scale: CGFloat
  private(set) var sections: [SolvedSection] = []
  private var boundaries: Boundaries
  private(set) var issues: [CollectionViewIssue] = []
  /// Scrolling changes some attributes, so it has to invalidate.
  private(set) var followsOffset: Bool = false

  init(
    in view: UICollectionView, configuration: UICollectionViewCompositionalLayoutConfiguration,
    measured: Measurements, provider: UICollectionViewCompositionalLayoutSectionProvider
  ) {
    let axis: Orientation = Orientation(configuration.scrollDirection)
    let container: CGSize = view.bounds.inset(by: view.adjustedContentInset).size
    (self.axis, self.configuration, self.container, scale) = (axis, configuration, container, view.contentScaleFactor)
    boundaries = Boundaries([], at: ItemPath(section: 0), container: container, axis: axis, scale: scale, measured: [:])

    func environment(_ reference: UIContentInsetsReference) -> LayoutEnvironment {
      let wanted: UIEdgeInsets = axis(
        reference == .none
          ? .zero : [.automatic, .safeArea].contains(reference) ? view.safeAreaInsets : view.layoutMargins)
      let adjusted: UIEdgeInsets = axis(view.adjustedContentInset)
      let sides: UIEdgeInsets = UIEdgeInsets(
        top: 0, left: max(0, wanted.left - adjusted.left), bottom: 0, right: max(0, wanted.right - adjusted.right))
      return LayoutEnvironment(size: container, insets: axis(sides))
    }
    let shared: LayoutEnvironment = environment(configuration.contentInsetsReference)
    for (index, count) in view.counts.all.enumerated() {
      guard let definition = provider(index, shared) ?? (count == 0 ? Self.emptySection : nil) else {
        let message: String =
          "the section provider returned nil for section \(index), which has items; UIKit throws here"
        issues.append(CollectionViewIssue(.error, .nilSection, message))
        break
      }
      let reference: UIContentInsetsReference = definition.contentInsetsReference
      let section: SolvedSection = SolvedSection(
        definition, index: index, itemCount: count,
        environment: reference == .automatic ? shared : environment(reference),
        axis: axis, scale: scale, measured: measured.sections[index] ?? [:])
      issues += section.mistakes.filter { mistake in !issues.contains { $0.code == mistake.code } }
      followsOffset = followsOffset || section.boundaries.isPinning || definition.visibleItemsInvalidationHandler != nil
      sections.append(section)
    }
    remeasure([], with: measured)
  }

  private static var emptySection: NSCollectionLayoutSection {
    let size: NSCollectionLayoutSize = NSCollectionLayoutSize(
      widthDimension: .absolute(1), heightDimension: .absolute(1))
    return NSCollectionLayoutSection(
      group: .vertical(layoutSize: size, subitems: [NSCollectionLayoutItem(layoutSize: size)]))
  }

  /// Solves the sections that have new measurements again, and stacks all of them.
  mutating func remeasure(_ changed: Set<Int>, with measured: Measurements) {
    for index in changed where sections.indices.contains(index) {
      sections[index] = sections[index].remeasured(with: measured.sections[index] ?? [:])
    }
    boundaries = Boundaries(
      configuration.boundarySupplementaryItems, at: ItemPath(section: 0), container: container, axis: axis,
      scale: scale,
      measured: measured.sections[0] ?? [:])
    followsOffset = followsOffset || boundaries.isPinning
    var position: CGFloat = boundaries.leadingExtent
    for index in sections.indices {
      sections[index].start = position
      position = sections[index].end + configuration.interSectionSpacing
    }
  }

  private var bodyEnd: CGFloat { sections.last?.end ?? boundaries.leadingExtent }

  var contentSize: CGSize {
    axis(CGSize(width: max(0, axis(container).width), height: max(0, bodyEnd + boundaries.trailingExtent)))
  }

  func ownSlots(pinnedTo visible: CGRect) -> [Slot] {
    let top: CGFloat = boundaries.leadingExtent
    return boundaries.slots(
      around: axis(CGRect(x: 0, y: top, width: axis(container).width, height: bodyEnd - top)), visible: visible)
  }

  /// With one to spare at either end, since anchored views can hang over.
  func sections(near rect: CGRect) -> Range<Int> {
    let rect: CGRect = axis(rect)
    let first: Int = max(0, sections.indices.partitionPoint { sections[$0].end >= rect.minY } - 1)
    return
      first..<max(first, min(sections.count, sections.indices.partitionPoint { sections[$0].start > rect.maxY } + 1))
  }
}

/// The sizes that views have asked for, by section.
struct Measurements {
  private(set) var sections: [Int: [ElementKey: CGSize]] = [:]

  mutating func record(_ size: CGSize, for key: ElementKey) { sections[key.path.section, default: [:]][key] = size }

  @MainActor
  mutating func follow(_ mapping: UpdateMapping) {
    let all: [ElementKey: CGSize] = sections.values.reduce(into: [:]) { $0.merge($1) { first, _ in first } }
    sections = [:]
    for (key, size) in mapping.carrying(all) { record(size, for: key) }
  }
}
