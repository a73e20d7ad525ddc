import BatchUpdates

/// Puts into words how flow placed one item. It reads what `FlowLines` and `FlowLine` worked out.
struct FlowItemExplainer {
  /// A frame that rounding moves by less than this was on whole pixels already.
  private static let roundingNoise: CGFloat = 1e-6

  private let geometry: FlowGeometry
  private let path: ItemPath
  private let section: FlowSection
  private let line: FlowLine
  private let frameInLines: CGRect
  private let words: FlowWords

  /// Nil if there is no such item.
  init?(_ path: ItemPath, in geometry: FlowGeometry) {
    guard let placement = geometry.placement(of: path) else { return nil }
    self.geometry = geometry
    self.path = path
    section = placement.section
    line = placement.line
    frameInLines = placement.frame
    words = FlowWords(geometry.axis)
  }

  var derivation: Derivation {
    var derivation = Derivation(frame: frame)
    derivation.add(sizeStep)
    derivation.add(roomStep, .documented)
    if section.swapsSpacings { derivation.add(swapStep, .inferred) }
    derivation.add(wrappingStep, .recorded)
    derivation.add(spreadingStep, .recorded)
    derivation.add(stepAcross)
    derivation.add(stepAlong, .recorded)
    if let width = geometry.mirrorWidth {
      derivation.add("Right to left mirrors it in the width \(width.spelled).", .inferred)
    }
    derivation.add(roundingStep, .recorded)
    return derivation
  }

  private var lines: FlowLines { section.lines }
  private var frame: CGRect { geometry.frame(frameInLines, in: section) }

  /// How many items come before it on its line.
  private var itemsBefore: Int { path.item - line.items.lowerBound }

  private func spell(_ number: Double) -> String { FlowWords.spell(number) }

  // MARK: The section

  private var sizeStep: String {
    let source = section.hasDelegateSizes ? "the delegate" : "the layout"
    let kind = lines.sizes.isMixed ? "of several sizes (mixed)" : "all one size (uniform)"
    return "Its size is \(frame.size.spelled), from \(source). The section's items are \(kind)."
  }

  private var roomStep: String {
    """
    A line has \(spell(lines.availableWidth)) to fill: the \(words.breadth) \
    \(geometry.breadth.spelled) less section insets of \(section.insets.left.spelled) and \
    \(section.insets.right.spelled).
    """
  }

  private var swapStep: String {
    """
    A mixed horizontal section swaps the two spacings, as bug reports have it, against the \
    documentation.
    """
  }

  // MARK: The line

  private var wrappingStep: String {
    let place = "It is item \(itemsBefore + 1) of \(line.items.count) on line \(line.index)"
    guard let fullLine = lineWhoseBreakExplainsIt else { return "\(place), the only line." }

    let spacing = lines.interitemSpacing
    let used = fullLine.occupiedWidth + Double(fullLine.items.count - 1) * spacing
    let nextItem = fullLine.items.upperBound
    let nextWidth = lines.sizes[nextItem].width
    let needed = used + spacing + nextWidth
    return """
      \(place). Line \(fullLine.index) wrapped before \(path.section).\(nextItem): \(spell(used)) \
      used + spacing \(spell(spacing)) + \(spell(nextWidth)) = \(spell(needed)) \
      is more than \(spell(lines.availableWidth)).
      """
  }

  /// The line before, for an item that starts a line or is on the last. Otherwise its own line.
  private var lineWhoseBreakExplainsIt: FlowLine? {
    if lines.count == 1 { return nil }
    let followsBreak = itemsBefore == 0 && line.index > 0
    let isOnLastLine = line.index == lines.count - 1
    return followsBreak || isOnLastLine ? FlowLine(line.index - 1, of: lines) : line
  }

  private var spreadingStep: String {
    let spare = spell(lines.availableWidth - line.occupiedWidth)
    let gap = spell(line.gap)
    switch line.rule {
    case .justified:
      let gaps = (line.items.count - 1).counting("gap")
      return "A full line is justified: the spare \(spare) goes into \(gaps) of \(gap)."
    case .grid:
      let grid = "the grid of \(lines.grid?.columns ?? 0) columns"
      return "A uniform section's last line keeps \(grid), with gaps of \(gap)."
    case .centred:
      return "Alone on its line, it is centred: the spare \(spare) is shared by both sides."
    case .leading:
      return """
        A mixed section's last line starts at the leading edge, with the minimum spacing \(gap).
        """
    case .oversize:
      return """
        It does not fit, and is not shrunk: in a mixed section it starts at the leading edge.
        """
    }
  }

  // MARK: The origin

  private var stepAcross: String {
    var terms = ["inset \(section.insets.left.spelled)"]
    if line.firstX != 0 { terms.append("\(spell(line.firstX)) to centre it") }
    if itemsBefore > 0 {
      let widths = frameInLines.minX - CGFloat(line.firstX + Double(itemsBefore) * line.gap)
      terms.append("\(itemsBefore.counting("item")) (\(widths.spelled))")
      terms.append("\(itemsBefore) x gap \(spell(line.gap))")
    }
    return sum(words.coordinateAcross, terms, total: section.insets.left + frameInLines.minX)
  }

  private var stepAlong: String {
    var terms = ["section start \(section.start.spelled)"]
    if section.headerHeight > 0 { terms.append("header \(section.headerHeight.spelled)") }
    terms.append("inset \(section.insets.top.spelled)")
    if line.index > 0 {
      let linesBefore = line.index.counting("line")
      terms.append("\(spell(line.top)) for \(linesBefore) with spacing \(spell(lines.lineSpacing))")
    }

    let centring = frameInLines.minY - CGFloat(line.top)
    if centring > 0 {
      terms.append("\(centring.spelled) to centre it in a line of \(spell(line.height))")
    }
    return sum(words.coordinateAlong, terms, total: section.linesTop + frameInLines.minY)
  }

  private func sum(_ coordinate: String, _ terms: [String], total: CGFloat) -> String {
    "\(coordinate) = \(terms.joined(separator: " + ")) = \(total.spelled)."
  }

  private var roundingStep: String {
    let unrounded = geometry.unroundedFrame(frameInLines, in: section)
    let scale = geometry.scale.spelled
    if unrounded.isClose(to: frame, tolerance: Self.roundingNoise) {
      return "It lies on whole pixels at scale \(scale), so nothing is rounded."
    }
    return """
      The origin \(unrounded.origin.spelled) is rounded to pixels at scale \(scale): \
      \(frame.origin.spelled).
      """
  }
}
