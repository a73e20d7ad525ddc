import BatchUpdates
import CollectionKit
import Reports

/// The cells on screen at one moment, to compare with another.
struct CellCensus {
  private struct Entry {
    let number: Int
    let timesReused: Int
    let path: ItemPath
    let frame: CGRect
    let identity: Int?
  }

  /// In the order of their paths.
  private var entries: [Entry] = []
  private let identifiers: Identifiers

  @MainActor
  init(_ world: World) {
    identifiers = world.store.model.identifiers
    for (key, view) in world.view.stage.sorted where key.isCell {
      entries.append(
        Entry(
          number: view.instanceNumber, timesReused: view.timesReused, path: key.path,
          frame: view.layoutAttributes?.frame ?? .zero,
          identity: (view as? SimulatedCell)?.content?.identity))
    }
  }

  var paths: [ItemPath] { entries.map(\.path) }

  func identity(at key: ElementKey) -> Int? {
    let entry: Entry? = entries.dropFirst(entries.indices.partitionPoint { entries[$0].path >= key.path }).first
    return key.isCell && entry?.path == key.path ? entry?.identity : nil
  }

  /// Nil if nothing changed. A cell that was reused in between has left, and appeared again.
  func changes(since old: CellCensus) -> CellChanges? {
    let places: [Int: Int] = Dictionary(zip(old.entries.map(\.number), 0...)) { first, _ in first }
    var stays: [Bool] = Array(repeating: false, count: old.entries.count)
    var (appeared, moved): ([Entry], [Entry]) = ([], [])
    for entry in entries {
      guard let place = places[entry.number], old.entries[place].timesReused == entry.timesReused else {
        appeared.append(entry)
        continue
      }
      stays[place] = true
      if old.entries[place].path != entry.path || old.entries[place].frame != entry.frame { moved.append(entry) }
    }
    let left: [Entry] = zip(old.entries, stays).filter { !$1 }.map(\.0)
    guard appeared.count + left.count + moved.count > 0 else { return nil }
    return CellChanges(
      appeared: group(appeared), left: old.group(left), moved: group(moved),
      reusedCount: appeared.count { $0.timesReused > 0 })
  }

  private func group(_ entries: [Entry]) -> CellChanges.Group {
    CellChanges.Group(
      count: entries.count, paths: Array(runsOf: entries.map(\.path)),
      ids: entries.count > 3 ? [] : entries.compactMap { $0.identity.map(identifiers.name(of:)) })
  }
}
