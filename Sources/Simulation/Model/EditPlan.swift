import BatchUpdates
import Reports

/// Edits with their ids and ranges resolved: the updates for the view, and what the model needs to follow them.
struct EditPlan {
  private(set) var updates: [Update] = []
  /// For each update, the line of the batch that it came from.
  private(set) var lines: [Int] = []
  /// By the index of an insert.
  private(set) var newItems: [Int: NewItem] = [:]
  /// These go at the end of their section once all else is done.
  private(set) var additions: [(count: Int, section: Reference?, line: Int)] = []
  private(set) var contentEdits: [Edit] = []
  private(set) var reconfigured: [ItemPath] = []
  /// Inserted under an id that may already be in use.
  var suspectSerials: [Int] = []

  mutating func append(_ more: [Update], line: Int) {
    updates += more
    lines += repeatElement(line, count: more.count)
  }

  /// Sources are looked up in `model`, and so are destinations unless they have a model of their own.
  mutating func add(
    _ edit: Edit, line: Int, resolvingIn model: Model, destinationsIn after: Model? = nil, checked: Bool
  )
    throws
  {
    switch edit {
    case .delete(let references):
      var seen: Set<ItemPath> = []
      let paths: [ItemPath] = try model.paths(for: references, checked: checked)
      append(paths.filter { !checked || seen.insert($0).inserted }.map(Update.delete), line: line)
    case .reload(let references):
      append(try model.paths(for: references, checked: checked).map(Update.reload), line: line)
    case .reconfigure(let references): reconfigured += try model.paths(for: references, checked: checked)
    case .insert(let reference, let item):
      let paths: [ItemPath] = try (after ?? model).paths(for: [reference], checked: false)
      if item != NewItem() {
        for index in updates.count..<updates.count + paths.count { newItems[index] = item }
      }
      append(paths.map(Update.insert), line: line)
    case .move(let source, let destination):
      let target: ItemPath = try (after ?? model).path(for: destination, checked: false)
      append([.move(try model.path(for: source, checked: checked), to: target)], line: line)
    case .add(let count, let section): additions.append((count, section, line))
    case .size, .text, .boundaryText, .counts: contentEdits.append(edit)
    }
    try Limits.check(updateCount: updates.count)
  }

  /// Call it once the model has followed the plan.
  func checkIdentifiers(in model: Model) throws {
    guard !suspectSerials.isEmpty else { return }
    let suspects: [Int] = Set(suspectSerials).sorted()
    var seen: Set<Int> = []
    for run in model.sections.lazy.flatMap(\.items.runs) {
      let first: Int = suspects.indices.partitionPoint { suspects[$0] >= run.lowerBound }
      for serial in suspects[first...].prefix(while: run.contains) where !seen.insert(serial).inserted {
        let id: String = model.identifiers.name(of: serial)
        throw Diagnostic.error(.duplicateID, "there is already an item with the id \(id)", subject: id)
      }
    }
  }
}
