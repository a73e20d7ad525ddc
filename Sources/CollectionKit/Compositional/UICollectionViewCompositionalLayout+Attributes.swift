// Finds the slots of the solved sections, and turns them into layout attributes.
extension UICollectionViewCompositionalLayout {
  /// The view's bounds less its adjusted insets, which is what boundary items are pinned to.
  private var visibleRect: CGRect {
    guard let view = owner else { return .zero }
    return view.bounds.inset(by: view.adjustedContentInset)
  }

  func attributes(
    overlapping rect: CGRect, in geometry: CompositionalGeometry
  ) -> [UICollectionViewLayoutAttributes] {
    let visible = visibleRect
    let limit = attributeLimit
    var found: [UICollectionViewLayoutAttributes] = []

    func add(_ slots: [Slot]) {
      // A handler may have moved an item into the rect, or out of it.
      for slot in slots where handledItems[slot.key] != nil || slot.frame.overlaps(rect) {
        let attributes = makeAttributes(from: slot)
        if attributes.frame.overlaps(rect) { found.append(attributes) }
      }
    }

    add(geometry.ownSlots(pinnedTo: visible))
    for section in geometry.sections[geometry.sections(near: rect)] {
      let offset = offsets.offset(of: section)
      add(section.surroundingSlots(pinnedTo: visible))
      for group in section.groups(near: rect, scrolledBy: offset) {
        guard found.count < limit else { return found }
        add(section.slots(ofGroup: group, scrolledBy: offset))
      }
    }
    return found
  }

  /// Nil if there is no such element.
  func makeAttributes(for key: ElementKey) -> UICollectionViewLayoutAttributes? {
    guard let slot = slot(for: key) else { return nil }
    return makeAttributes(from: slot)
  }

  /// Nil if there is no such element.
  func slot(for key: ElementKey) -> Slot? {
    guard let geometry else { return nil }
    if key.path.isSection {
      return geometry.ownSlots(pinnedTo: visibleRect).first { $0.key == key }
    }

    guard geometry.sections.indices.contains(key.path.section) else { return nil }
    let section = geometry.sections[key.path.section]
    if !key.isCell {
      let surrounding = section.surroundingSlots(pinnedTo: visibleRect)
      if let slot = surrounding.first(where: { $0.key == key }) { return slot }
    }
    return section.slotInGroups(for: key, scrolledBy: offsets.offset(of: section))
  }

  private func makeAttributes(from slot: Slot) -> UICollectionViewLayoutAttributes {
    let attributes = makeAttributes(slot.key, slot.frame)
    attributes.zIndex = slot.zIndex

    if let source = slot.source, source.item.layoutSize.widthDimension.isEstimated,
      slot.sharedAmong == nil
    {
      attributes.fittingWidth = max(source.container.width, visibleRect.width)
    }
    if let item = handledItems[slot.key], let section = geometry?.sections[slot.key.path.section] {
      item.copyChanges(to: attributes, shift: section.shift(forOffset: offsets.offset(of: section)))
    }
    return attributes
  }
}
