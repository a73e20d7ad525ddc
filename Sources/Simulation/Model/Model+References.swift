import BatchUpdates
import CollectionKit
import Reports

extension Model {
  /// The paths that references name. Ids must exist; paths need not, unless `checked`.
  func paths(for references: [Reference], checked: Bool) throws -> [ItemPath] {
    var paths: [ItemPath] = []
    for reference in references {
      guard case .range(let first, let last) = reference else {
        paths.append(try path(for: reference, checked: checked))
        continue
      }
      if checked || (first.section != last.section && !first.isSection) { try [first, last].forEach(require) }
      for section in first.section...last.section {
        let start: Int = section == first.section ? first.item : 0
        let end: Int = first.isSection ? 0 : section == last.section ? last.item + 1 : sections[section].items.count
        try Limits.check(updateCount: paths.count + (first.isSection ? 1 : end - start))
        paths += first.isSection ? [ItemPath(section: section)] : (start..<end).map { ItemPath(section, $0) }
      }
    }
    return paths
  }

  func path(for reference: Reference, checked: Bool = true) throws -> ItemPath {
    switch reference {
    case .path(let path):
      if checked { try require(path) }
      return path
    case .range:
      throw Diagnostic.error(.badPath, "one item is needed here, not a range", subject: reference.spelled)
    case .id(let id):
      if let path = identifiers.serial(of: id).flatMap(path(ofSerial:)) { return path }
      throw Diagnostic.unknown(.badPath, "there is no item with the id", id, among: Array(ids(limit: 2000).joined()))
    case .section(let name):
      if let index = sections.firstIndex(where: { $0.name == name }) { return ItemPath(section: index) }
      throw Diagnostic.unknown(.badPath, "there is no section named", name, among: sections.compactMap(\.name))
    }
  }

  func require(_ path: ItemPath) throws {
    guard !contains(path) else { return }
    guard sections.indices.contains(path.section) else { throw missingSection(path, highest: sections.count - 1) }
    let count: Int = sections[path.section].items.count
    let range: String = count == 0 ? "is empty" : "has " + Self.span(section: path.section, through: count - 1)
    throw Diagnostic.error(
      .badPath, "there is no item \(path): section \(path.section) \(range)", subject: path.description)
  }

  /// Checks a place to insert at, which may be one past the end.
  func requireInsertable(_ path: ItemPath) throws {
    guard path.section < sections.count + (path.isSection ? 1 : 0) else {
      throw missingSection(path, highest: sections.count - (path.isSection ? 0 : 1))
    }
    guard !path.isSection, path.item > sections[path.section].items.count else { return }
    let range: String = Self.span(section: path.section, through: sections[path.section].items.count)
    throw Diagnostic.error(
      .badPath, "nothing can go at \(path): the places in that section are \(range)", subject: path.description)
  }

  private func missingSection(_ path: ItemPath, highest: Int) -> Diagnostic {
    let range: String =
      highest < 0 ? "there are none" : highest == 0 ? "only 0 is valid" : "the valid ones are 0..\(highest)"
    return Diagnostic.error(
      .badPath, "there is no section \(path.section): \(range)",
      subject: path.isSection ? String(path.section) : path.description)
  }

  private static func span(section: Int, through last: Int) -> String {
    last == 0 ? "only \(section).0" : "\(section).0..\(section).\(last)"
  }
}
