import BatchUpdates

extension SimulatedApp: UICollectionViewDelegateFlowLayout {
  public func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath
  ) -> CGSize {
    answeringLayout(.sizeForItem, [.indexPath(path)], result: TraceValue.size) {
      ownSize(at: path) ?? layout.asFlow?.defaultItemSize ?? Self.defaultItemSize
    }
  }

  public func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int
  ) -> UIEdgeInsets {
    let inset = answer(
      .insetForSection, with: .inset, inSection: section, result: TraceValue.insets)
    return inset ?? layout.asFlow?.sectionInset ?? .zero
  }

  public func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    minimumLineSpacingForSectionAt section: Int
  ) -> CGFloat {
    let spacing = answer(
      .lineSpacing, with: .lineSpacing, inSection: section, result: TraceValue.number)
    return spacing ?? layout.asFlow?.minimumLineSpacing ?? 0
  }

  public func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    minimumInteritemSpacingForSectionAt section: Int
  ) -> CGFloat {
    let spacing = answer(
      .interitemSpacing, with: .interitemSpacing, inSection: section, result: TraceValue.number)
    return spacing ?? layout.asFlow?.minimumInteritemSpacing ?? 0
  }

  public func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    referenceSizeForHeaderInSection section: Int
  ) -> CGSize {
    let size = answer(.headerSize, with: .headerSize, inSection: section, result: TraceValue.size)
    return size ?? layout.asFlow?.headerReferenceSize ?? .zero
  }

  public func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout,
    referenceSizeForFooterInSection section: Int
  ) -> CGSize {
    let size = answer(.footerSize, with: .footerSize, inSection: section, result: TraceValue.size)
    return size ?? layout.asFlow?.footerReferenceSize ?? .zero
  }

  /// The method counts as implemented only for a section that has a value of its own.
  private func answer<Value>(
    _ method: TracedMethod, with metric: SectionMetric<Value>, inSection section: Int,
    result describe: (Value) -> TraceValue?
  ) -> Value? {
    guard let value = self.metric(metric, inSection: section) else {
      OptionalMethod.markUnimplemented(method, by: self)
      return nil
    }
    return answeringLayout(method, [.count(section)], result: describe) { value }
  }
}

extension SimulatedApp: SectionSizeSource {
  func sizes(inSection section: Int, count: Int, fallback: CGSize) -> ItemSizes? {
    guard let model, model.hasItemSizes else { return nil }
    return model.sizes(inSection: section, count: count, fallback: fallback)
  }
}
