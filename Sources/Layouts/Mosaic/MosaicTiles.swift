import CollectionKit

/// The geometry of a mosaic. A pattern repeats, so each frame is worked out and none is stored.
///
///     +-----------------+
///     |        0        |
///     +--------+--------+
///     |   1    |   2    |
///     +--------+--+-----+
///     |     3     |  4  |
///     |           |  5  |
///     +-----+-----+-----+
///     |  6  |     8     |
///     |  7  |           |
///     +-----+-----------+
struct MosaicTiles {
  /// One place in the pattern. Its position and size are fractions of its row.
  struct Tile {
    var row: Int
    var x: CGFloat = 0
    var y: CGFloat = 0
    var width: CGFloat = 1
    var height: CGFloat = 1
  }

  static let rowHeight: CGFloat = 200
  static let rowsInPattern: Int = 4

  static let pattern: [Tile] = [
    Tile(row: 0),

    Tile(row: 1, width: 1 / 2),
    Tile(row: 1, x: 1 / 2, width: 1 / 2),

    Tile(row: 2, width: 2 / 3),
    Tile(row: 2, x: 2 / 3, width: 1 / 3, height: 1 / 2),
    Tile(row: 2, x: 2 / 3, y: 1 / 2, width: 1 / 3, height: 1 / 2),

    Tile(row: 3, width: 1 / 3, height: 1 / 2),
    Tile(row: 3, y: 1 / 2, width: 1 / 3, height: 1 / 2),
    Tile(row: 3, x: 1 / 3, width: 2 / 3),
  ]

  let items: SectionTable
  let width: CGFloat
  /// The rows of each section. A section starts a new row, and starts the pattern again.
  private let rows: SectionTable

  init(items: SectionTable = SectionTable(), width: CGFloat = 0) {
    self.items = items
    self.width = width
    rows = SectionTable(counts: items.counts.map { Self.rowCount(forItemCount: $0) })
  }

  var rowCount: Int { rows.total }

  /// The item's row, counted from the top of the content.
  func row(at indexPath: IndexPath) -> Int {
    let firstRow = rows.numbers(inSection: indexPath.section).lowerBound
    return firstRow + Self.rowInSection(ofItem: indexPath.item)
  }

  func rowTop(at indexPath: IndexPath) -> CGFloat {
    CGFloat(row(at: indexPath)) * Self.rowHeight
  }

  func frame(at indexPath: IndexPath) -> CGRect {
    let tile = Self.pattern[indexPath.item % Self.pattern.count]
    return CGRect(
      x: tile.x * width,
      y: rowTop(at: indexPath) + tile.y * Self.rowHeight,
      width: tile.width * width,
      height: tile.height * Self.rowHeight)
  }

  /// Those of the numbered items that cross the rect.
  func indexPaths(among numbers: Range<Int>, in rect: CGRect) -> [IndexPath] {
    var found: [IndexPath] = []
    for number in numbers {
      let indexPath = items.indexPath(of: number)
      if frame(at: indexPath).intersects(rect) { found.append(indexPath) }
    }
    return found
  }

  private static func rowInSection(ofItem item: Int) -> Int {
    let wholePatterns = item / pattern.count
    return wholePatterns * rowsInPattern + pattern[item % pattern.count].row
  }

  private static func rowCount(forItemCount count: Int) -> Int {
    guard count > 0 else { return 0 }
    return rowInSection(ofItem: count - 1) + 1
  }
}
