/// One line of a flow section: where its items go, and by which rule.
///
/// It is written for vertical scrolling, and measured from the first line's top and leading edge.
struct FlowLine {
  /// How a line spreads its items over the available width.
  enum Rule {
    /// First and last item flush, with equal gaps.
    case justified
    /// A uniform section's short last line, which keeps the gaps of a full one.
    case grid
    /// One item, with the same room at either side.
    case centred
    /// At the leading edge, with the minimum spacing.
    case leading
    /// Too wide for a mixed section, so at the leading edge.
    case oversize
  }

  let index: Int
  let items: Range<Int>
  let top: Double
  let height: Double
  /// The widths of its items, with no spacing.
  let occupiedWidth: Double
  let rule: Rule
  /// Where its first item starts.
  let firstX: Double
  /// The space between two of its items.
  let gap: Double
  private let sizes: ItemSizes

  /// - Complexity: O(1) in a uniform section, else O(k) for k items on the line.
  init(_ index: Int, of lines: FlowLines) {
    let sizes = lines.sizes
    self.index = index
    self.sizes = sizes
    items = lines.items(onLine: index)
    top = lines.top(ofLine: index)

    if let grid = lines.grid {
      height = grid.itemSize.height
      occupiedWidth = Double(items.count) * grid.itemSize.width
      rule = Self.uniformRule(itemCount: items.count, columns: grid.columns)
    } else {
      height = items.reduce(0) { max($0, sizes[$1].height) }
      occupiedWidth = items.reduce(0) { $0 + sizes[$1].width }
      rule = Self.mixedRule(line: index, itemCount: items.count, width: occupiedWidth, in: lines)
    }

    let spareWidth = lines.availableWidth - occupiedWidth
    firstX = rule == .centred ? spareWidth / 2 : 0
    gap =
      switch rule {
      case .justified: spareWidth / Double(items.count - 1)
      case .grid: lines.gapBetweenColumns
      case .centred, .leading, .oversize: lines.interitemSpacing
      }
  }

  private static func uniformRule(itemCount: Int, columns: Int) -> Rule {
    if columns == 1 { return .centred }
    return itemCount == columns ? .justified : .grid
  }

  private static func mixedRule(line: Int, itemCount: Int, width: Double, in lines: FlowLines)
    -> Rule
  {
    let isLast = line == lines.count - 1
    if itemCount > 1 { return isLast ? .leading : .justified }
    if lines.availableWidth - width < -FlowLines.tolerance { return .oversize }

    // The last item is centred only if every other item is alone on its line too.
    let someLineIsShared = lines.count < lines.itemCount
    return isLast && someLineIsShared ? .leading : .centred
  }

  /// The line's items, in order.
  var placedItems: PlacedItems { PlacedItems(line: self, item: items.lowerBound) }
}

extension FlowLine {
  /// An item, with its frame before rounding.
  struct PlacedItem {
    let item: Int
    let frame: CGRect
  }

  /// Walks along a line. Each item starts after the widths and gaps of those before it.
  struct PlacedItems: Sequence, IteratorProtocol {
    fileprivate let line: FlowLine
    fileprivate var item: Int
    fileprivate var widthsBefore: Double = 0

    mutating func next() -> PlacedItem? {
      guard item < line.items.upperBound else { return nil }

      let size = line.sizes[item]
      let gapsBefore = Double(item - line.items.lowerBound) * line.gap
      let x = line.firstX + widthsBefore + gapsBefore
      let y = line.top + (line.height - size.height) / 2
      let frame = CGRect(x: x, y: y, width: size.width, height: size.height)
      let placed = PlacedItem(item: item, frame: frame)

      item += 1
      widthsBefore += size.width
      return placed
    }
  }
}
