/// The identities of a collection's sections and items. No identity may repeat.
package struct Snapshot<Item: Hashable>: Equatable {
  /// One section's identity, and those of its items in order.
  package struct Section: Equatable {
    package var identity: Int
    package var items: [Item]

    package init(identity: Int, items: [Item]) {
      self.identity = identity
      self.items = items
    }
  }

  package var sections: [Section]

  package init(_ sections: [Section]) {
    self.sections = sections
  }

  /// The number of items in each section.
  package var counts: [Int] { sections.map(\.items.count) }

  package subscript(path: ItemPath) -> Item { sections[path.section].items[path.item] }
}
