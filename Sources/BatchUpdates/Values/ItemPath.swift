/// An index path as two plain integers, which is far cheaper to make than Foundation's `IndexPath`.
package struct ItemPath: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
  /// The item of a path that names a whole section. UIKit uses `NSNotFound`, which is the same.
  private static var noItem: Int { .max }

  package var section: Int
  package var item: Int

  package init(_ section: Int, _ item: Int) {
    self.section = section
    self.item = item
  }

  /// A whole section. As in UIKit, it sorts above the section's items.
  package init(section: Int) {
    self.init(section, Self.noItem)
  }

  package var isSection: Bool { item == Self.noItem }

  /// `0.3`, or `section 0`.
  package var description: String { isSection ? "section \(section)" : "\(section).\(item)" }

  /// The path as UIKit prints it in an exception.
  package var objectDescription: String {
    "<NSIndexPath: 0x0> {length = 2, path = \(section) - \(item)}"
  }

  /// Whether a collection with these counts has this item or section.
  package func exists(in counts: [Int]) -> Bool {
    guard counts.indices.contains(section) else { return false }
    if isSection { return true }
    return item >= 0 && item < counts[section]
  }

  package static func < (left: ItemPath, right: ItemPath) -> Bool {
    if left.section != right.section { return left.section < right.section }
    return left.item < right.item
  }
}
