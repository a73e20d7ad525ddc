import BatchUpdates
import CollectionKit
import Reports

/// The app's data: sections of items, each with an id and perhaps a size and some text.
struct Model: Sendable {
  struct Section: Sendable {
    let identity: Int
    var name: String?
    var items: SerialList
    /// By the short name of the element kind: `header`, `footer`.
    var texts: [String: String] = [:]
  }

  var sections: [Section] = []
  var identifiers: Identifiers = Identifiers()
  var sizes: ItemProperty<SizeRule> = ItemProperty()
  var texts: ItemProperty<TextRule> = ItemProperty()
  private var nextSectionIdentity: Int = 0

  init(counts: [Int]) throws {
    try Limits.check(counts: counts)
    sections = counts.map { makeSection(count: $0) }
  }

  init(sections named: [NamedSection]) throws {
    try Limits.check(counts: named.map(\.items.count))
    try NamedSection.checkUnique(named)
    for source in named {
      var section: Section = makeSection(name: source.name)
      section.items = SerialList(serials: source.items.map { serial(for: $0).serial })
      sections.append(section)
    }
  }

  /// One empty section.
  init() { sections = [makeSection()] }

  var counts: [Int] { sections.map(\.items.count) }
  var itemCount: Int { sections.reduce(0) { $0 + $1.items.count } }

  func contains(_ path: ItemPath) -> Bool {
    sections.indices.contains(path.section)
      && (path.isSection || (0..<sections[path.section].items.count).contains(path.item))
  }

  func serial(at path: ItemPath) -> Int? {
    !path.isSection && contains(path) ? sections[path.section].items[path.item] : nil
  }

  func id(at path: ItemPath) -> String? { serial(at: path).map(identifiers.name(of:)) }

  func path(ofSerial serial: Int) -> ItemPath? {
    for (index, section) in sections.enumerated() {
      if let item = section.items.position(of: serial) { return ItemPath(index, item) }
    }
    return nil
  }

  /// Each section's ids, up to `limit` in all.
  func ids(limit: Int = .max) -> [[String]] {
    var remaining: Int = limit
    return sections.map { section in
      let ids: [String] = section.items.runs.joined().prefix(remaining).map(identifiers.name(of:))
      remaining -= ids.count
      return ids
    }
  }

  var snapshot: Snapshot<Int> {
    Snapshot(sections.map { Snapshot.Section(identity: $0.identity, items: $0.items.serials) })
  }

  mutating func makeSection(name: String? = nil, count: Int = 0) -> Section {
    var section: Section = Section(identity: nextSectionIdentity, name: name, items: SerialList())
    for run in identifiers.issue(count) { section.items.append(run) }
    nextSectionIdentity += 1
    return section
  }

  /// The serial of a new item. If `isNew` is false, its id may be in use.
  mutating func serial(for item: NewItem) -> (serial: Int, isNew: Bool) {
    let (serial, isNew): (Int, Bool) =
      item.id.map { identifiers.claim($0) } ?? (identifiers.issue(1)[0].lowerBound, true)
    if isNew {
      sizes.exempt(serial)
      texts.exempt(serial)
    }
    if let size = item.size { sizes[serial] = .exact(size) }
    if let text = item.text { texts[serial] = .exact(text) }
    return (serial, isNew)
  }
}
