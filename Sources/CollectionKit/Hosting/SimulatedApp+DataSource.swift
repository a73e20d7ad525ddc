import BatchUpdates

extension SimulatedApp: UICollectionViewDataSource {
  public func numberOfSections(in view: UICollectionView) -> Int {
    answeringLayout(.numberOfSections, result: TraceValue.count) {
      if view.parts.dataSource.isCounting { model?.viewWillCount() }
      return sectionCount
    }
  }

  public func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    answeringLayout(.numberOfItems, [.count(section)], result: TraceValue.count) {
      itemCount(inSection: section)
    }
  }

  public func collectionView(
    _ view: UICollectionView, cellForItemAt indexPath: IndexPath
  ) -> UICollectionViewCell {
    answeringLayout(.cellForItem, [.indexPath(indexPath)]) {
      let cell = view.dequeueReusableCell(withReuseIdentifier: Self.cellIdentifier, for: indexPath)
      let content = model?.content(at: ItemPath(indexPath))
      (cell as? SimulatedCell)?.content = content
      if content == nil { view.report(trap(reading: ItemPath(indexPath))) }
      return cell
    }
  }

  public func collectionView(
    _ view: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView {
    let key = ElementKey.supplementaryView(kind, at: indexPath)
    return answeringLayout(.supplementaryView, [.text(key.kindName), .path(key.path)]) {
      // A layout may ask for any kind, so each is registered when it is first seen.
      view.register(
        SimulatedSupplementaryView.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: kind
      )
      let supplement = view.dequeueReusableSupplementaryView(
        ofKind: kind, withReuseIdentifier: kind, for: indexPath)
      (supplement as? SimulatedSupplementaryView)?.model = model
      return supplement
    }
  }

  public func collectionView(_ view: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
    true
  }

  public func collectionView(
    _ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath
  ) {
    model?.moveItem(at: ItemPath(source), to: ItemPath(destination))
  }

  /// What a real app's array would do when asked for an item that it lacks.
  private func trap(reading path: ItemPath) -> CollectionViewIssue {
    let items = itemCount(inSection: path.section).counting("item")
    let detail =
      "The view asked cellForItemAt for \(path), but that section of the model has \(items)."
    return CollectionViewIssue(.exception, .indexOutOfRange, detail: detail)
  }
}
