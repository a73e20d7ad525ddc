import BatchUpdates
import CollectionKit
import Reports

/// The batches that take a model to a snapshot, as plain verbs.
struct SnapshotDiff {
  /// Each is the lines of one batch.
  let batches: [[Command]]

  /// A named section is matched by its name, and an unnamed one by its place.
  init(from old: Model, to sections: [NamedSection], version: SystemVersion) throws {
    try Limits.check(counts: sections.map(\.items.count))
    try Self.requireUnique(sections)
    var new: Model = old
    let named: [String: Model.Section] = Dictionary(
      old.sections.compactMap { section in section.name.map { ($0, section) } }
    ) { first, _ in first }
    let wantedNames: Set<String> = Set(sections.compactMap(\.name))
    var changed: Set<Int> = []
    new.sections = sections.enumerated().map { index, wanted in
      let inPlace: Model.Section? = old.sections.indices.contains(index) ? old.sections[index] : nil
      let match: Model.Section? =
        wanted.name.map { named[$0] } ?? inPlace.flatMap { wantedNames.contains($0.name ?? "") ? nil : $0 }
      var section: Model.Section = match ?? new.makeSection(name: wanted.name)
      section.items = SerialList(
        serials: wanted.items.map { item in
          let serial: Int = new.serial(for: item).serial
          if item.isChanged { changed.insert(serial) }
          return serial
        })
      return section
    }

    var batches: [[Command]] = Self.batches(from: old, to: new)
    let paths: [ItemPath] =
      changed.isEmpty
      ? []
      : old.snapshot.sections.enumerated().flatMap { section, content in
        content.items.enumerated().filter { changed.contains($0.element) }.map { ItemPath(section, $0.offset) }
      }
    let refresh: [Command] = paths.map {
      .edit(.both, version.canReconfigure ? .reconfigure([.path($0)]) : .reload([.path($0)]))
    }
    // A reconfigure is safe beside anything. A reload is a delete and an insert, so it gets a batch of its own.
    if !refresh.isEmpty {
      if version.canReconfigure, !batches.isEmpty {
        batches[0] = refresh + batches[0]
      } else {
        batches.insert(refresh, at: 0)
      }
    }
    self.batches = batches
  }

  var lines: [[String]] { batches.map { $0.flatMap(\.lines) } }

  /// Inserts carry what the new model knows of their item, so that running them rebuilds it.
  static func batches(from old: Model, to new: Model) -> [[Command]] {
    let names: [Int: String] = Dictionary(
      new.sections.compactMap { section in section.name.map { (section.identity, $0) } }
    ) { first, _ in first }
    return old.snapshot.stages(to: new.snapshot).map { stage in
      stage.updates.map { update in
        guard case .insert(let path) = update else { return .edit(.both, Edit(update)) }
        guard !path.isSection else {
          return .edit(.both, Edit(update, inserting: NewItem(id: names[stage.result.sections[path.section].identity])))
        }
        let serial: Int = stage.result[path]
        var item: NewItem = NewItem(id: new.identifiers.name(of: serial))
        if case .exact(let size) = new.sizes[serial], old.sizes[serial] == nil { item.size = size }
        if case .exact(let text) = new.texts[serial], old.texts[serial] == nil { item.text = text }
        return .edit(.both, Edit(update, inserting: item))
      }
    }
  }

  private static func requireUnique(_ sections: [NamedSection]) throws {
    let template: MessageTemplate
    let ids: [String]
    switch NamedSection.duplicates(in: sections) {
    case nil: return
    case .sections(let names): (template, ids) = (.duplicateSections, names)
    case .items(let names): (template, ids) = (.duplicateItems, names)
    }
    let message: String = "\(template.rawValue) Duplicate identifiers: {( \(ids.prefix(100).joined(separator: ", ")) )}"
    throw Diagnostic(
      .exception, .duplicateIdentifiers, message, why: DiagnosticCode.duplicateIdentifiers.cure)
  }
}
