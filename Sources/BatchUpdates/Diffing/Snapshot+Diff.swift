extension Snapshot {
  /// The updates of one batch that turns this snapshot into `new`, with the fewest moves in each
  /// section.
  ///
  /// The items of an inserted section are listed as inserts, and an item that outlives its section
  /// is inserted again.
  ///
  /// - Complexity: O(n log n)
  @_specialize(where Item == Int)
  @_specialize(where Item == String)
  package func updates(to new: Snapshot) -> [Update] {
    let oldSections = Dictionary(keepingFirstOf: zip(sections.map(\.identity), 0...))
    let oldItems = PlaceTable(self)

    var diff = DiffBuilder(
      oldCounts: counts,
      sectionSources: new.sections.map { oldSections[$0.identity] })
    for (index, section) in new.sections.enumerated() {
      diff.addSection(index, itemSources: oldItems.places(of: section.items))
    }
    return diff.updates
  }
}
