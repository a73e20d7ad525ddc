import CollectionKit
import Reports

/// How many points one column and one row stand for.
///
/// A character is about twice as high as wide, and the scale keeps to that unless labels need more room. It also makes
/// the step from cell to cell a whole number of characters, so that equal frames look equal.
package struct Projection {
  let pointsPerColumn: CGFloat
  let pointsPerRow: CGFloat

  package init(fitting size: CGSize, elements: [Element], columns: Int, rows: Int) {
    let cells: [Element] = elements.filter { $0.key.isCell && $0.frame.hasFiniteEdges }
    func median(_ values: [CGFloat]) -> CGFloat? { values.isEmpty ? nil : values.sorted()[values.count / 2] }
    /// The typical cell's length along an axis, and the distance from one to the next if they are close together.
    func typical(_ axis: Orientation) -> (length: CGFloat, pitch: CGFloat)? {
      guard let length = median(cells.map { axis($0.frame).height }), length > 0 else { return nil }
      let starts: [CGFloat] = Set(cells.map { axis($0.frame).minY }).sorted()
      let steps: [CGFloat] = zip(starts, starts.dropFirst()).map { $1 - $0 }.filter {
        (length...2 * length).contains($0)
      }
      return (length, steps.isEmpty ? length : steps.reduce(0, +) / CGFloat(steps.count))
    }
    let finest: CGSize = CGSize(
      width: max(1, size.width) / CGFloat(max(1, columns)), height: max(1, size.height) / CGFloat(max(1, rows)))

    /// The scale at which the pitch is a whole number of characters, and a cell at least `wanted` if there is room.
    func scale(_ natural: CGFloat, finest: CGFloat, along axis: Orientation, wanted: CGFloat) -> CGFloat {
      guard let (length, pitch) = typical(axis) else { return natural }
      let needed: CGFloat = ((wanted - 0.49) * pitch / length).rounded(.up)
      let count: CGFloat = min((pitch / finest).rounded(.down), max(needed, (pitch / natural).rounded()))
      // With a single row or column to a cell, the picture would shrink by up to half for no gain.
      return count < 2 ? finest : pitch / count
    }
    pointsPerRow = scale(
      max(finest.height, 2 * finest.width), finest: finest.height, along: Orientation(.vertical), wanted: 3)
    let label: CGFloat = CGFloat(min(14, cells.map { $0.labels[0].columns }.max() ?? 0))
    pointsPerColumn = scale(
      max(finest.width, pointsPerRow / 2), finest: finest.width, along: Orientation(.horizontal), wanted: label + 2)
  }

  func columns(from low: CGFloat, to high: CGFloat) -> Range<Int> {
    Self.span(low / pointsPerColumn, high / pointsPerColumn)
  }
  func rows(from low: CGFloat, to high: CGFloat) -> Range<Int> { Self.span(low / pointsPerRow, high / pointsPerRow) }

  /// At least one character, however small the span.
  private static func span(_ low: CGFloat, _ high: CGFloat) -> Range<Int> {
    let start: Int = (low + 0.499).index(within: -5000...5000)
    return start..<max(start + 1, (high + 0.499).index(within: -5000...5000))
  }
}

extension Element {
  /// What to call it, from the fullest to the shortest.
  var labels: [String] {
    guard key.isCell else { return [key.description, key.kindName].map { $0.shortened(to: 30) } }
    guard let id = id?.shortened(to: 24) else { return [key.description] }
    return ["\(key) \(id)", id, key.description]
  }
}
