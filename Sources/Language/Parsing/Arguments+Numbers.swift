import Reports

extension Arguments {
  static let anyCoordinate: ClosedRange<Double> = -Limits.coordinate...Limits.coordinate
  static let anyLength: ClosedRange<Double> = 0...Limits.coordinate
  /// Far past any count, yet small enough to add up. A `view` line may name a missing path.
  static let anyIndex: ClosedRange<Int> = 0...1_000_000_000

  /// The whole numbers that a `Double` holds exactly.
  private static let anySeed: ClosedRange<Int> = 0...1 << 53
  private static let defaultSeed: Int = 1

  /// Reads a number. `name` says in an error what the number is.
  mutating func number(
    _ name: String,
    in range: ClosedRange<Double> = anyCoordinate
  ) throws -> Double {
    guard let value = peek?.number else { throw expected(name) }
    let token = next()
    return try checked(value, name, in: range, at: token)
  }

  mutating func integer(_ name: String, in range: ClosedRange<Int>) throws -> Int {
    let value = try number(name, in: Double(range.lowerBound)...Double(range.upperBound))
    guard let whole = Int(exactly: value) else {
      throw error("\(name) must be a whole number", at: previous)
    }
    return whole
  }

  mutating func itemCount() throws -> Int {
    try integer("a count of items", in: 0...Limits.items)
  }

  /// Reads a count of items for each section, or `none` for no sections.
  mutating func itemCounts() throws -> [Int] {
    if take("none") { return [] }
    return try oneOrMore { try $0.itemCount() }
  }

  /// Reads `seed N`, which may be left out.
  mutating func seed() throws -> Int {
    guard take("seed") else { return Self.defaultSeed }
    return try integer("a seed", in: Self.anySeed)
  }

  /// Reads one number, which is along the scroll axis, or two, which are x and y.
  mutating func vector(
    _ name: String,
    in range: ClosedRange<Double> = anyCoordinate
  ) throws -> [Double] {
    let first = try number(name, in: range)
    guard peek?.isNumeric == true else { return [first] }
    return [first, try number(name, in: range)]
  }

  /// Reads values up to the end of the command. There must be at least one.
  mutating func oneOrMore<Value>(_ read: (inout Arguments) throws -> Value) rethrows -> [Value] {
    var values: [Value] = []
    repeat {
      values.append(try read(&self))
    } while !isAtEnd
    return values
  }

  /// Returns the value if it lies in the range, and otherwise throws an error at `token`.
  func checked(
    _ value: Double,
    _ name: String,
    in range: ClosedRange<Double>,
    at token: Token?
  ) throws -> Double {
    // Adding zero turns -0 into 0.
    if range.contains(value) { return value + 0 }

    let lowest = Self.spelling(ofBound: range.lowerBound)
    let highest = Self.spelling(ofBound: range.upperBound)
    let typed = token?.text.abridged ?? ""
    let message = "\(name) must be from \(lowest) to \(highest), not \(typed)"
    throw error(message, code: .outOfRange, at: token)
  }

  private static func spelling(ofBound bound: Double) -> String {
    switch bound {
    case 1e9: "1e9"
    case -1e9: "-1e9"
    default: bound.exact
    }
  }
}
