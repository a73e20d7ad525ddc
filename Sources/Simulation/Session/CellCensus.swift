import BatchUpdates
import CollectionKit
import Reports

/// The cells on screen at one moment, to compare with another.
struct CellCensus {
  private struct Cell {
    let instanceNumber: Int
    let timesReused: Int
    let path: ItemPath
    let frame: CGRect
    let identity: Int?
  }

  /// A larger group is given by its paths alone.
  private static let namedCellLimit: Int = 3

  /// In the order of their paths.
  private var cells: [Cell] = []
  private let items: any ItemCatalog

  @MainActor
  init(_ subject: any Subject) {
    items = subject.items
    for (key, view) in subject.view.parts.visibleViews.sorted where key.isCell {
      let cell = Cell(
        instanceNumber: view.instanceNumber,
        timesReused: view.timesReused,
        path: key.path,
        frame: view.layoutAttributes?.frame ?? .zero,
        identity: subject.content(shownBy: view)?.identity)
      cells.append(cell)
    }
  }

  var paths: [ItemPath] { cells.map(\.path) }

  /// The item that the cell with this key showed.
  ///
  /// - Complexity: O(log n)
  func identity(at key: ElementKey) -> Int? {
    guard key.isCell else { return nil }
    let index = cells.indices.partitionPoint { cells[$0].path >= key.path }
    guard index < cells.count, cells[index].path == key.path else { return nil }
    return cells[index].identity
  }

  /// Nil if nothing changed. A cell that was reused in between has left, and appeared again.
  func changes(since old: CellCensus) -> CellChanges? {
    let oldIndexes = Dictionary(zip(old.cells.map(\.instanceNumber), 0...)) { first, _ in first }
    var hasStayed = [Bool](repeating: false, count: old.cells.count)
    var appeared: [Cell] = []
    var moved: [Cell] = []

    for cell in cells {
      guard let index = oldIndexes[cell.instanceNumber],
        old.cells[index].timesReused == cell.timesReused
      else {
        appeared.append(cell)
        continue
      }
      hasStayed[index] = true
      let before = old.cells[index]
      if before.path != cell.path || before.frame != cell.frame { moved.append(cell) }
    }
    let left = old.cells.indices.filter { !hasStayed[$0] }.map { old.cells[$0] }

    if appeared.isEmpty, left.isEmpty, moved.isEmpty { return nil }
    return CellChanges(
      appeared: group(appeared),
      left: old.group(left),
      moved: group(moved),
      reusedCount: appeared.count { $0.timesReused > 0 })
  }

  private func group(_ cells: [Cell]) -> CellChanges.Group {
    let named = cells.count > Self.namedCellLimit ? [] : cells
    return CellChanges.Group(
      count: cells.count,
      paths: Array(runsOf: cells.map(\.path)),
      ids: named.compactMap(\.identity).compactMap(items.id(ofIdentity:)))
  }
}
