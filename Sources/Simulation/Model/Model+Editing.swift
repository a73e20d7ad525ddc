import BatchUpdates
import CollectionKit
import Reports

extension Model {
  /// Makes one edit at once, checked, and returns the updates that describe it.
  @discardableResult
  mutating func perform(_ edit: Edit) throws -> [Update] {
    var plan: EditPlan = EditPlan()
    try plan.add(edit, line: 0, resolvingIn: self, checked: true)
    try follow(&plan, checked: true)
    try plan.checkIdentifiers(in: self)
    return plan.updates
  }

  /// Follows a batch as UIKit advises: each move is a delete and an insert; deletes descending, then inserts ascending.
  ///
  /// Unless `checked`, what cannot be done is left out or put at the end, and UIKit's validation has the last word.
  mutating func follow(_ plan: inout EditPlan, checked: Bool) throws {
    for edit in plan.contentEdits { try changeContent(edit) }
    var seen: Set<Update> = []
    let structure: [(offset: Int, element: Update)] = plan.updates.enumerated().filter { _, update in
      if case .reload = update { return false }
      return update.source == nil || update.destination == nil || seen.insert(update).inserted
    }

    var liftedItems: [ItemPath: Int] = [:]
    var liftedSections: [ItemPath: Section] = [:]
    let removals: [(path: ItemPath, isMove: Bool)] = structure.compactMap { _, update in
      update.source.map { ($0, update.destination != nil) }
    }.sorted { $0.path > $1.path }
    for (path, isMove) in removals where !path.isSection && contains(path) {
      let serial: Int = sections[path.section].items.remove(at: path.item)
      if isMove { liftedItems[path] = serial }
    }
    for (path, _) in removals where path.isSection && contains(path) {
      liftedSections[path] = sections.remove(at: path.section)
    }

    let arrivals: [(path: ItemPath, source: ItemPath?, index: Int)] = structure.compactMap { index, update in
      update.destination.map { ($0, update.source, index) }
    }.sorted { $0.path < $1.path }
    for (path, source, index) in arrivals where path.isSection {
      if checked { try requireInsertable(path) }
      let new: NewItem = plan.newItems[index] ?? NewItem()
      guard let section = source == nil ? try newSection(new) : source.flatMap({ liftedSections[$0] }) else { continue }
      sections.insert(section, at: min(path.section, sections.count))
    }
    for (path, source, index) in arrivals where !path.isSection {
      if checked { try requireInsertable(path) }
      guard sections.indices.contains(path.section), source.map({ liftedItems[$0] != nil }) ?? true else { continue }
      let (serial, isNew): (Int, Bool) =
        source.flatMap { liftedItems[$0] }.map { ($0, true) } ?? serial(for: plan.newItems[index] ?? NewItem())
      if !isNew { plan.suspectSerials.append(serial) }
      sections[path.section].items.insert(serial, at: path.item)
    }
    for (count, section, line) in plan.additions { plan.append(try add(count, to: section), line: line) }
    try Limits.check(counts: counts)
  }

  private mutating func newSection(_ new: NewItem) throws -> Section {
    if let name = new.id, sections.contains(where: { $0.name == name }) {
      throw Diagnostic.error(.duplicateID, "there is already a section named \(name)", subject: name)
    }
    return makeSection(name: new.id, count: new.itemCount)
  }

  private mutating func add(_ count: Int, to reference: Reference?) throws -> [Update] {
    guard !sections.isEmpty else {
      throw Diagnostic.error(.badPath, "there is no section to add to; `insert section 0` makes one")
    }
    try Limits.check(updateCount: count)
    let section: Int = try reference.map { try path(for: $0).section } ?? sections.count - 1
    let start: Int = sections[section].items.count
    for run in identifiers.issue(count) { sections[section].items.append(run) }
    return (start..<start + count).map { .insert(ItemPath(section, $0)) }
  }

  private mutating func changeContent(_ edit: Edit) throws {
    switch edit {
    case .size(nil, let rule): sizes.setForAll(rule, identifiers: identifiers)
    case .text(nil, let rule): texts.setForAll(rule, identifiers: identifiers)
    case .size(let references?, let rule):
      for serial in try paths(for: references, checked: true).compactMap(serial(at:)) { sizes[serial] = rule }
    case .text(let references?, let rule):
      for serial in try paths(for: references, checked: true).compactMap(serial(at:)) { texts[serial] = rule }
    case .boundaryText(let kind, let section, let text):
      sections[try path(for: section).section].texts[kind.rawValue] = text
    case .counts(let wanted): try resize(to: wanted)
    default: break
    }
  }

  /// Grows or shrinks each section, and the list of sections, at its end.
  private mutating func resize(to wanted: [Int]) throws {
    try Limits.check(counts: wanted)
    sections.removeLast(max(0, sections.count - wanted.count))
    for (index, count) in wanted.enumerated() {
      if index == sections.count { sections.append(makeSection()) }
      if count < sections[index].items.count { sections[index].items = sections[index].items.prefix(count) }
      for run in identifiers.issue(count - sections[index].items.count) { sections[index].items.append(run) }
    }
  }
}
