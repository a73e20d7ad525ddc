import BatchUpdates
import Reports

/// Writes a diff as the `performBatchUpdates` code that an app would need, for a model `sections: [[String]]`.
struct SwiftWriter {
  let diff: SnapshotDiff

  var code: String {
    guard !diff.batches.isEmpty else { return "// Nothing changes." }
    return diff.batches.map { batch in
      let edits: [Edit] = batch.compactMap { if case .edit(_, let edit) = $0 { edit } else { nil } }
      return (["collectionView.performBatchUpdates({"] + body(of: edits).map { "  " + $0 } + ["})"]).joined(
        separator: "\n")
    }.joined(separator: "\n")
  }

  private func body(of edits: [Edit]) -> [String] {
    var (refreshes, calls): ([String], [String]) = ([], [])
    var removals: [(path: ItemPath, variable: String?)] = []
    var arrivals: [(path: ItemPath, value: String)] = []
    for edit in edits {
      switch edit {
      case .reconfigure(let references), .reload(let references):
        guard case .path(let path) = references.first else { continue }
        refreshes.append(
          "collectionView.\(edit.spelled.hasPrefix("reload") ? "reload" : "reconfigure")Items(at: [\(spell(path))])")
      case .delete(let references):
        guard case .path(let path) = references.first else { continue }
        removals.append((path, nil))
        calls.append(path.isSection ? "deleteSections([\(path.section)])" : "deleteItems(at: [\(spell(path))])")
      case .insert(.path(let path), let item):
        arrivals.append((path, path.isSection ? "[]" : (item.id ?? "").quoted))
        calls.append(path.isSection ? "insertSections([\(path.section)])" : "insertItems(at: [\(spell(path))])")
      case .move(.path(let source), .path(let destination)):
        let variable: String = source.isSection ? "section\(source.section)" : "item\(source.section)_\(source.item)"
        removals.append((source, variable))
        arrivals.append((destination, variable))
        calls.append(
          source.isSection
            ? "moveSection(\(source.section), toSection: \(destination.section))"
            : "moveItem(at: \(spell(source)), to: \(spell(destination)))")
      default: continue
      }
    }

    // Items leave before their sections do, and arrive after them.
    let removing: [String] = removals.sorted {
      ($0.path.isSection ? 0 : 1, $0.path) > ($1.path.isSection ? 0 : 1, $1.path)
    }.map {
      ($0.variable.map { "let \($0) = " } ?? "") + "\(list(holding: $0.path)).remove(at: \(index(of: $0.path)))"
    }
    let inserting: [String] = arrivals.sorted {
      ($0.path.isSection ? 0 : 1, $0.path) < ($1.path.isSection ? 0 : 1, $1.path)
    }.map {
      "\(list(holding: $0.path)).insert(\($0.value), at: \(index(of: $0.path)))"
    }
    return titled("Store the new content first: these use the old paths.", refreshes)
      + titled("The model: deletes and move sources, descending.", removing)
      + titled("Then inserts and move destinations, ascending.", inserting)
      + titled("The view: here the order does not matter.", calls.map { "collectionView." + $0 })
  }

  private func titled(_ comment: String, _ lines: [String]) -> [String] {
    lines.isEmpty ? [] : ["// " + comment] + lines
  }
  private func list(holding path: ItemPath) -> String { path.isSection ? "sections" : "sections[\(path.section)]" }
  private func index(of path: ItemPath) -> Int { path.isSection ? path.section : path.item }
  private func spell(_ path: ItemPath) -> String { "IndexPath(item: \(path.item), section: \(path.section))" }
}
