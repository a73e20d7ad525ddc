import BatchUpdates
import Reports

/// Writes a diff as the `performBatchUpdates` code that an app would need, for a model
/// `sections: [[String]]`.
struct SwiftWriter {
  let diff: SnapshotDiff

  var code: String {
    guard !diff.batches.isEmpty else { return "// Nothing changes." }
    var lines: [String] = []
    for batch in diff.batches {
      lines.append("collectionView.performBatchUpdates({")
      lines += BatchBody(edits: batch.compactMap(\.edit)).lines.map { "  " + $0 }
      lines.append("})")
    }
    return lines.joined(separator: "\n")
  }
}

/// The statements inside one `performBatchUpdates`.
private struct BatchBody {
  /// A statement that changes the model at one path.
  private struct ModelChange {
    let path: ItemPath
    let statement: String
  }

  private var refreshes: [String] = []
  private var removals: [ModelChange] = []
  private var insertions: [ModelChange] = []
  private var viewCalls: [String] = []

  /// A diff's edits each name one path.
  init(edits: [Edit]) {
    for edit in edits {
      if case .reconfigure(let references) = edit, case .path(let path) = references.first {
        refreshes.append("collectionView.reconfigureItems(at: [\(path.literal)])")
      } else if case .reload(let references) = edit, case .path(let path) = references.first {
        refreshes.append("collectionView.reloadItems(at: [\(path.literal)])")
      } else if case .delete(let references) = edit, case .path(let path) = references.first {
        addDelete(at: path)
      } else if case .insert(.path(let path), let item) = edit {
        addInsert(of: item, at: path)
      } else if case .move(.path(let source), .path(let destination)) = edit {
        addMove(from: source, to: destination)
      }
    }
  }

  var lines: [String] {
    // Items leave before their sections do, and arrive after them.
    let removing = Self.sectionsFirst(removals).reversed().map(\.statement)
    let inserting = Self.sectionsFirst(insertions).map(\.statement)
    return titled("Store the new content first: these use the old paths.", refreshes)
      + titled("The model: deletes and move sources, descending.", removing)
      + titled("Then inserts and move destinations, ascending.", inserting)
      + titled(
        "The view: here the order does not matter.", viewCalls.map { "collectionView." + $0 })
  }

  private mutating func addDelete(at path: ItemPath) {
    removals.append(ModelChange(path: path, statement: path.removal))
    viewCalls.append(
      path.isSection ? "deleteSections([\(path.section)])" : "deleteItems(at: [\(path.literal)])")
  }

  private mutating func addInsert(of item: NewItem, at path: ItemPath) {
    let value = path.isSection ? "[]" : (item.id ?? "").quoted
    insertions.append(ModelChange(path: path, statement: path.insertion(of: value)))
    viewCalls.append(
      path.isSection ? "insertSections([\(path.section)])" : "insertItems(at: [\(path.literal)])")
  }

  private mutating func addMove(from source: ItemPath, to destination: ItemPath) {
    let variable =
      source.isSection ? "section\(source.section)" : "item\(source.section)_\(source.item)"
    removals.append(ModelChange(path: source, statement: "let \(variable) = \(source.removal)"))
    insertions.append(
      ModelChange(path: destination, statement: destination.insertion(of: variable)))
    if source.isSection {
      viewCalls.append("moveSection(\(source.section), toSection: \(destination.section))")
    } else {
      viewCalls.append("moveItem(at: \(source.literal), to: \(destination.literal))")
    }
  }

  /// Sections ascending, then items ascending.
  private static func sectionsFirst(_ changes: [ModelChange]) -> [ModelChange] {
    let ascending = changes.sorted { $0.path < $1.path }
    return ascending.filter(\.path.isSection) + ascending.filter { !$0.path.isSection }
  }

  private func titled(_ comment: String, _ statements: [String]) -> [String] {
    statements.isEmpty ? [] : ["// " + comment] + statements
  }
}

extension ItemPath {
  fileprivate var literal: String {
    "IndexPath(item: \(item), section: \(section))"
  }

  fileprivate var removal: String {
    isSection ? "sections.remove(at: \(section))" : "sections[\(section)].remove(at: \(item))"
  }

  fileprivate func insertion(of value: String) -> String {
    isSection
      ? "sections.insert(\(value), at: \(section))"
      : "sections[\(section)].insert(\(value), at: \(item))"
  }
}
