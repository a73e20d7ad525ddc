import CollectionKit
import Reports

extension Arguments {
  private static let anyPercentage: ClosedRange<Double> = 0...10_000

  /// Whether a size such as `100x80` comes next.
  var nextIsSize: Bool {
    guard let token = peek, token.isNumeric else { return false }
    return token.numeral?.contains("x") == true
  }

  /// Whether the next words are like `100 × 80`, as typeset text has it.
  var nextIsSpacedSize: Bool { token(ahead: 1)?.numeral == "x" }

  /// Reads a size whose sides may be percentages.
  mutating func relativeSize() throws -> RelativeSize {
    let words = wordsOfNextSize
    let sides = words.joined().split(separator: "x", omittingEmptySubsequences: false)
    let lengths = try sides.prefix(3).compactMap { try length(from: $0) }
    guard sides.count == 2, lengths.count == 2 else { throw expected("a size such as 100x80") }

    for _ in words { next() }
    return RelativeSize(width: lengths[0], height: lengths[1])
  }

  /// Reads a size in points.
  mutating func size() throws -> CGSize {
    let size = try relativeSize()
    guard case .points(let width) = size.width, case .points(let height) = size.height else {
      throw error("a percentage cannot be used here; `size all 100%x80` takes one", at: previous)
    }
    return CGSize(width: width, height: height)
  }

  /// Reads `X Y`, or `X,Y` as the shell prints it.
  mutating func point() throws -> CGPoint {
    let parts = peek?.numeral?.split(separator: ",") ?? []
    let pair = parts.compactMap { Double(decimal: $0) }
    guard pair.count == 2 else { return CGPoint(x: try number("x"), y: try number("y")) }

    let token = next()
    let x = try checked(pair[0], "x", in: Self.anyCoordinate, at: token)
    let y = try checked(pair[1], "y", in: Self.anyCoordinate, at: token)
    return CGPoint(x: x, y: y)
  }

  /// Reads `X Y W H`, or `X,Y WxH` as the shell prints it.
  mutating func rect() throws -> CGRect {
    let origin = try point()
    if nextIsSize { return CGRect(origin: origin, size: try size()) }

    let width = try number("a width", in: Self.anyLength)
    let height = try number("a height", in: Self.anyLength)
    return CGRect(origin: origin, size: CGSize(width: width, height: height))
  }

  /// Three words if the sign stands apart, and otherwise one.
  private var wordsOfNextSize: [String] {
    guard let first = peek?.numeral else { return [] }
    guard nextIsSpacedSize, let height = token(ahead: 2)?.numeral else { return [first] }
    return [first, "x", height]
  }

  /// One side of a size. Nil if it is not a number.
  private func length(from side: Substring) throws -> Length? {
    if side.hasSuffix("%") {
      guard let percent = Double(decimal: side.dropLast()) else { return nil }
      return .percent(try checked(percent, "a percentage", in: Self.anyPercentage, at: peek))
    }
    guard let points = Double(decimal: side) else { return nil }
    return .points(try checked(points, "each side of a size", in: Self.anyCoordinate, at: peek))
  }
}
