import BatchUpdates

/// Names one cell, supplementary view or decoration view.
package struct ElementKey: Codable, Sendable {
  package var category: UICollectionView.ElementCategory
  /// Nil for a cell.
  package var kind: String?
  /// A view that belongs to the whole layout has a path with no item.
  package var path: ItemPath

  package init(_ category: UICollectionView.ElementCategory, kind: String?, at path: ItemPath) {
    self.category = category
    self.kind = kind
    self.path = path
  }

  package init(cell path: ItemPath) {
    self.init(.cell, kind: nil, at: path)
  }

  /// A section's one supplementary view of that kind.
  package init(_ kind: String, section: Int) {
    self.init(.supplementaryView, kind: kind, at: ItemPath(section, 0))
  }

  static func cell(at indexPath: IndexPath) -> ElementKey {
    ElementKey(cell: ItemPath(indexPath))
  }

  static func supplementaryView(_ kind: String, at indexPath: IndexPath) -> ElementKey {
    ElementKey(.supplementaryView, kind: kind, at: ItemPath(indexPath))
  }

  static func decorationView(_ kind: String, at indexPath: IndexPath) -> ElementKey {
    ElementKey(.decorationView, kind: kind, at: ItemPath(indexPath))
  }

  package var isCell: Bool { category == .cell }

  /// As UIKit gives it: a path with no item has one index.
  var indexPath: IndexPath {
    path.isSection ? IndexPath(index: path.section) : IndexPath(path)
  }

  /// The same element after a batch. Views other than cells follow their section.
  func mapped(by map: UpdateMap) -> ElementKey? {
    if isCell { return map.destination(of: path).map(ElementKey.init(cell:)) }
    if path.isSection { return self }
    guard let section = map.destination(of: ItemPath(section: path.section))?.section else {
      return nil
    }
    return ElementKey(category, kind: kind, at: ItemPath(section, path.item))
  }
}

extension ElementKey: CustomStringConvertible {
  /// `cell`, `header`, `footer`, or the element kind itself.
  package var kindName: String {
    switch kind {
    case nil: "cell"
    case UICollectionView.elementKindSectionHeader: SectionBoundary.header.rawValue
    case UICollectionView.elementKindSectionFooter: SectionBoundary.footer.rawValue
    case let kind?: kind
    }
  }

  /// `0.3`, `header 0`, or `badge 0.3`.
  package var description: String {
    if isCell { return path.description }
    if path.isSection { return kindName }
    let isHeaderOrFooter = kindName != kind
    let isOnePerSection = path.item == 0 && (category == .decorationView || isHeaderOrFooter)
    return isOnePerSection ? "\(kindName) \(path.section)" : "\(kindName) \(path)"
  }
}

// Written out, because a layout pass hashes and compares a key for every view.
extension ElementKey: Hashable, Comparable {
  /// Spreads sections apart, so that a path takes one round of hashing and not two.
  private static let sectionStride: Int = 0x9E37_79B9

  package func hash(into hasher: inout Hasher) {
    hasher.combine(path.section &* Self.sectionStride &+ path.item)
    if let kind { hasher.combine(kind) }
  }

  package static func == (left: ElementKey, right: ElementKey) -> Bool {
    left.path.item == right.path.item
      && left.path.section == right.path.section
      && left.category == right.category
      && (left.isCell || left.kind == right.kind)
  }

  /// Cells come first. At one path, names descend, which puts a header before its footer.
  package static func < (left: ElementKey, right: ElementKey) -> Bool {
    if left.category != right.category { return left.category.rawValue < right.category.rawValue }
    if left.path != right.path { return left.path < right.path }
    if left.kindName != right.kindName { return left.kindName > right.kindName }
    // A layout may call a kind of its own `header`.
    return (left.kind ?? "") < (right.kind ?? "")
  }
}
