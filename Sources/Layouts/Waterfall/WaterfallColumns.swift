import CollectionKit

/// The geometry of a waterfall: one slot for each item, stacked in columns.
struct WaterfallColumns {
  struct Slot {
    let column: Int
    let top: CGFloat
    let height: CGFloat
  }

  let items: SectionTable
  let count: Int
  /// The width of all the columns together.
  let width: CGFloat
  let columnWidth: CGFloat
  let padding: CGFloat

  /// The slot of each item, by the item's number.
  private(set) var slots: [Slot] = []
  /// Where each column ends so far.
  private(set) var bottoms: [CGFloat]
  /// The numbers of the items in each column, from the top. `Int32` takes half the memory of `Int`.
  private var itemsByColumn: [[Int32]]

  init(
    items: SectionTable = SectionTable(), count: Int = 1, width: CGFloat = 0, padding: CGFloat = 0
  ) {
    self.items = items
    self.count = count
    self.width = width
    self.padding = padding
    columnWidth = width / CGFloat(count)
    bottoms = Array(repeating: 0, count: count)
    itemsByColumn = Array(repeating: [], count: count)
    slots.reserveCapacity(items.total)
  }

  var lowestBottom: CGFloat { bottoms.max() ?? 0 }

  /// Of columns that are equally short, the leftmost.
  var shortestColumn: Int {
    bottoms.indices.min { bottoms[$0] < bottoms[$1] } ?? 0
  }

  /// Makes all columns end together, so that a section starts below everything before it.
  mutating func level() {
    bottoms = Array(repeating: lowestBottom, count: count)
  }

  /// Gives the next item a slot at the bottom of that column.
  mutating func addSlot(height: CGFloat, toColumn column: Int) {
    itemsByColumn[column].append(Int32(slots.count))
    slots.append(Slot(column: column, top: bottoms[column], height: height))
    bottoms[column] += height
  }

  /// The item's slot, less the padding on each side.
  func frame(ofItem number: Int) -> CGRect {
    let slot = slots[number]
    return CGRect(
      x: CGFloat(slot.column) * columnWidth + padding,
      y: slot.top + padding,
      width: max(0, columnWidth - 2 * padding),
      height: max(0, slot.height - 2 * padding))
  }

  /// The items that cross the rect, one column after another.
  ///
  /// Frames are in order only within a column, so each column has a binary search of its own.
  func itemNumbers(in rect: CGRect) -> [Int] {
    var found: [Int] = []
    for column in itemsByColumn {
      let first = column.indices.firstPassing { frame(ofItem: Int(column[$0])).maxY >= rect.minY }

      for index in first..<column.count {
        let number = Int(column[index])
        let frame = frame(ofItem: number)
        if frame.minY > rect.maxY { break }
        if frame.intersects(rect) { found.append(number) }
      }
    }
    return found
  }
}
