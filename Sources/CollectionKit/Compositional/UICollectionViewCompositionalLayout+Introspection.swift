import BatchUpdates

extension UICollectionViewCompositionalLayout {
  func compositionalDerivation(of path: ItemPath) -> Derivation? {
    guard let slot = slot(for: ElementKey(cell: path)), let section = geometry?.sections[path.section] else {
      return nil
    }
    let (run, definition): (GroupRun, NSCollectionLayoutGroup) = (section.groups, section.definition.group)
    let group: Int = run.group(of: path.item)
    let start: CGPoint = section.origin(scrolledBy: 0)
    var steps: Derivation = Derivation(frame: slot.frame)

    steps.add(
      "Section \(path.section) starts at \(section.start.spelled). After its boundary items "
        + "(\(section.boundaries.leadingExtent.spelled)) and insets, its groups start at \(start.spelled).", .recorded)
    steps.add("A group is \(describe(definition.layoutSize, in: run.container)).", .recorded)
    steps.add(
      "It is in group \(group) of \(run.count), which starts \(run.lengths.start(of: group).spelled) further on, with "
        + "\(run.spacing.spelled) between groups.", .recorded)
    if let item = slot.source?.item, let container = slot.source?.container {
      steps.add("The item is \(describe(item.layoutSize, in: container)).", .recorded)
      if let count = slot.sharedAmong {
        steps.add(
          "`count: \(count)` overrides that along the group: each gets an equal share, less the spacing.", .recorded)
      }
      if item.layoutSize.isEstimated {
        let measured: String? = section.context.measured[slot.key].map { "Its cell measured \($0.spelled)." }
        steps.add(measured ?? "No cell has measured otherwise yet, so the estimate stands.", .documented)
      }
      if item.effectiveInsets != .zero {
        steps.add("Its content insets, \(item.effectiveInsets.spelled), shrink it and move no neighbour.", .recorded)
      }
      steps.add(
        "Sizes are rounded to pixels at scale \(section.context.scale.spelled), and positions add them up.", .recorded)
    } else {
      steps.add("The custom group's item provider gave its frame within the group.", .documented)
    }
    if section.isOrthogonal { steps.add("The section is scrolled sideways by \(offset(of: section).spelled).") }
    return steps
  }

  func compositionalDerivationOfContentSize() -> Derivation {
    var steps: Derivation = Derivation()
    let sections: [SolvedSection] = geometry?.sections ?? []
    for section in sections.prefix(8) {
      let boundaries: CGFloat = section.boundaries.leadingExtent + section.boundaries.trailingExtent
      let body: String = section.isOrthogonal ? "one row of groups" : section.groups.count.counting("group")
      steps.add(
        "Section \(section.index): boundary items \(boundaries.spelled) + \(body) with insets "
          + "(\(section.bodyLength.spelled)), ending at \(section.end.spelled).", .recorded)
    }
    if sections.count > 8 { steps.add("\(sections.count - 8) more sections follow.") }
    steps.add(
      "Sections are \(configuration.interSectionSpacing.spelled) apart, with nothing after the last.", .recorded)
    return steps
  }

  var compositionalSettings: [LayoutSetting] {
    func setting<Value: Settable>(
      _ name: String, _ property: ReferenceWritableKeyPath<UICollectionViewCompositionalLayoutConfiguration, Value>
    ) -> LayoutSetting {
      LayoutSetting(name) {
        self.configuration[keyPath: property]
      } set: {
        self.configuration[keyPath: property] = $0
        self.invalidateLayout()
      }
    }
    return [setting("scrollDirection", \.scrollDirection), setting("interSectionSpacing", \.interSectionSpacing)]
  }

  private func describe(_ size: NSCollectionLayoutSize, in container: CGSize) -> String {
    "\(size.widthDimension.derivation(in: container)) by \(size.heightDimension.derivation(in: container)), "
      + "which is \(size.resolved(in: container).spelled)"
  }
}
