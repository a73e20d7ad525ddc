import BatchUpdates

/// How one section's items break into lines. It is written for vertical scrolling.
///
/// A uniform section is pure arithmetic. A mixed one keeps twelve bytes for each line.
struct FlowLines {
  /// The lines of a uniform section.
  struct Grid {
    let itemSize: PlainSize
    let columns: Int
  }

  /// The line that a mixed section is filling.
  private struct OpenLine {
    var top: Double
    var usedWidth: Double
    var height: Double
  }

  /// How far a line may be overfilled. UIKit's own figure is unknown.
  static let tolerance: Double = 1e-6

  /// The furthest that rounding to pixels can move a frame.
  static let roundingMargin: Double = 1

  let itemCount: Int
  let sizes: ItemSizes
  let availableWidth: Double
  let interitemSpacing: Double
  let lineSpacing: Double

  /// The number of lines.
  private(set) var count: Int = 0
  /// From the top of the first line to the bottom of the last.
  private(set) var height: Double = 0
  private(set) var hasOversizeItem: Bool = false
  /// Some line fits only because of `tolerance`.
  private(set) var reliesOnTolerance: Bool = false

  /// Nil for a mixed section, which has the two lists below instead.
  private(set) var grid: Grid?
  private var firstItems: [Int32] = []
  private var tops: [Double] = []

  /// - Complexity: O(1) for a uniform section, else O(n).
  init(
    itemCount: Int, sizes: ItemSizes, availableWidth: Double, interitemSpacing: Double,
    lineSpacing: Double
  ) {
    self.itemCount = itemCount
    self.sizes = sizes
    self.availableWidth = availableWidth
    self.interitemSpacing = interitemSpacing
    self.lineSpacing = lineSpacing
    guard itemCount > 0 else { return }

    switch sizes {
    case .uniform(let size): makeGrid(of: size)
    case .mixed(let sizes): wrap(sizes)
    }
  }

  // MARK: Breaking

  private mutating func makeGrid(of size: PlainSize) {
    hasOversizeItem = size.width > availableWidth + Self.tolerance

    let pitch = size.width + interitemSpacing
    let columns = hasOversizeItem ? 1 : columnCount(pitch: pitch)
    grid = Grid(itemSize: size, columns: columns)
    count = (itemCount + columns - 1) / columns
    height = Double(count) * (size.height + lineSpacing) - lineSpacing

    let hasFullLine = columns > 1 && itemCount >= columns
    let fullLineWidth = Double(columns) * pitch - interitemSpacing
    reliesOnTolerance = hasFullLine && fullLineWidth > availableWidth
  }

  /// `pitch` is the width of an item with the spacing after it.
  private func columnCount(pitch: Double) -> Int {
    // The last column needs no spacing after it. Items that take no room all fit on one line.
    let room = availableWidth + interitemSpacing + Self.tolerance
    let fitting = pitch > 0 ? room / pitch : Double(itemCount)
    return CGFloat(fitting).index(within: 1...Int(Int32.max))
  }

  /// Puts each item on the open line if it fits, and otherwise starts a new one.
  private mutating func wrap(_ sizes: [PlainSize]) {
    // Reserving for the worst case is free, because pages that are never written cost no memory.
    var firstItems: [Int32] = []
    var tops: [Double] = []
    firstItems.reserveCapacity(sizes.count)
    tops.reserveCapacity(sizes.count)

    let limit = availableWidth + Self.tolerance
    var widestFirstItem = 0.0
    var widestSharedLine = 0.0

    // A full line above the section, so that the first item starts a new one at 0.
    var line = OpenLine(top: -lineSpacing, usedWidth: .infinity, height: 0)
    for (item, size) in sizes.enumerated() {
      let widthWithItem = line.usedWidth + interitemSpacing + size.width
      if widthWithItem <= limit, line.usedWidth <= limit {
        line.usedWidth = widthWithItem
        line.height = max(line.height, size.height)
        widestSharedLine = max(widestSharedLine, widthWithItem)
      } else {
        line.top += line.height + lineSpacing
        line.usedWidth = size.width
        line.height = size.height
        widestFirstItem = max(widestFirstItem, size.width)
        firstItems.append(Int32(truncatingIfNeeded: item))
        tops.append(line.top)
      }
    }

    self.firstItems = firstItems
    self.tops = tops
    count = tops.count
    height = line.top + line.height
    hasOversizeItem = widestFirstItem > limit
    reliesOnTolerance = widestSharedLine > max(0, availableWidth)
  }

  // MARK: Finding

  /// The gap on a full line of a uniform section.
  var gapBetweenColumns: Double {
    guard let grid else { return interitemSpacing }
    let spareWidth = availableWidth - Double(grid.columns) * grid.itemSize.width
    return spareWidth / Double(grid.columns - 1)
  }

  func top(ofLine line: Int) -> Double {
    guard let grid else { return tops[line] }
    return Double(line) * (grid.itemSize.height + lineSpacing)
  }

  func items(onLine line: Int) -> Range<Int> {
    let end = line + 1 < count ? firstItem(onLine: line + 1) : itemCount
    return firstItem(onLine: line)..<end
  }

  private func firstItem(onLine line: Int) -> Int {
    guard let grid else { return Int(firstItems[line]) }
    return line * grid.columns
  }

  /// - Complexity: O(log n)
  func line(ofItem item: Int) -> Int {
    if let grid { return item / grid.columns }
    return (0..<count).partitionPoint { firstItems[$0] > item } - 1
  }

  /// The lines that may reach into a span, which is measured from the top of the first line.
  ///
  /// - Complexity: O(log n), unless the line spacing is negative.
  func lines(from low: Double, to high: Double) -> Range<Int> {
    let all = 0..<count
    if topsMayBeOutOfOrder { return all }

    // Negative spacing lets a line hang over the next one.
    let overhang = Self.roundingMargin + max(0, -lineSpacing)
    let first = max(0, all.partitionPoint { top(ofLine: $0) > low - overhang } - 1)
    let end = all.partitionPoint { top(ofLine: $0) > high + Self.roundingMargin }
    return first..<max(first, end)
  }

  private var topsMayBeOutOfOrder: Bool {
    lineSpacing < 0 && sizes.contains { $0.height + lineSpacing < 0 }
  }
}
