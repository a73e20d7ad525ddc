import CollectionKit
import Reports

extension Token {
  /// With the dashes and multiplication signs of typeset text made plain.
  var numeral: String? {
    guard !isQuoted else { return nil }
    guard !text.utf8.allSatisfy({ $0 < 0x80 && $0 != UInt8(ascii: "X") }) else { return text }
    return text.reduce(into: "") {
      $0 += "−–‑".contains($1) ? "-" : "×✕X".contains($1) ? "x" : $1 == "…" ? ".." : String($1)
    }
  }

  /// It starts as a number does, so it is no id.
  var isNumeric: Bool {
    guard let bytes = numeral?.utf8.prefix(3) else { return false }
    return bytes.drop { "+-.[".utf8.contains($0) }.first.map { (48...57).contains($0) } ?? false
  }
}

extension Arguments {
  private static let anyCoordinate: ClosedRange<Double> = -Limits.coordinate...Limits.coordinate

  /// Decimal notation only, so that `0x30` is never hexadecimal.
  static func decimal(_ text: some StringProtocol) -> Double? {
    let isSpecial: Bool = ["nan", "inf", "infinity"].contains(text.drop { "+-".contains($0) }.prefix(9).lowercased())
    return isSpecial || text.utf8.allSatisfy({ (48...57).contains($0) || "+-.eE".utf8.contains($0) })
      ? Double(String(text)) : nil
  }

  private func checked(_ value: Double, _ name: String, in range: ClosedRange<Double>, at token: Token?) throws
    -> Double
  {
    guard !range.contains(value) else { return value + 0 }
    let bounds: [String] = [range.lowerBound, range.upperBound].map {
      abs($0) == 1e9 ? ($0 < 0 ? "-1e9" : "1e9") : $0.exact
    }
    throw error(
      "\(name) must be from \(bounds[0]) to \(bounds[1]), not \(token?.text.abridged ?? "")", code: .outOfRange,
      at: token)
  }

  mutating func number(_ name: String, in range: ClosedRange<Double> = anyCoordinate) throws -> Double {
    guard let value = peek?.numeral.flatMap(Self.decimal) else { throw expected(name) }
    return try checked(value, name, in: range, at: next())
  }

  mutating func integer(_ name: String, in range: ClosedRange<Int>) throws -> Int {
    let value: Double = try number(name, in: Double(range.lowerBound)...Double(range.upperBound))
    guard let whole = Int(exactly: value) else { throw error("\(name) must be a whole number", at: previous) }
    return whole
  }

  mutating func counts() throws -> [Int] {
    if take("none") { return [] }
    var counts: [Int] = []
    repeat { counts.append(try integer("a count of items", in: 0...Limits.items)) } while !isAtEnd
    return counts
  }

  mutating func seed() throws -> Int { take("seed") ? try integer("a seed", in: 0...1 << 53) : 1 }

  /// One number, or x and y.
  mutating func distance(_ name: String, in range: ClosedRange<Double> = anyCoordinate) throws -> [Double] {
    [try number(name, in: range)] + (peek?.isNumeric == true ? [try number(name, in: range)] : [])
  }

  var nextIsSize: Bool { peek?.isNumeric == true && peek?.numeral?.contains("x") == true }

  mutating func relativeSize() throws -> RelativeSize {
    // Typeset text sets the sign apart: `100 × 80`.
    var ahead: Arguments = self
    let words: [String] = (0..<3).compactMap { _ in ahead.next()?.numeral }
    let isSpaced: Bool = words.count == 3 && words[1] == "x"
    let halves: [Substring] = (isSpaced ? words.joined() : peek?.numeral ?? "").split(
      separator: "x", omittingEmptySubsequences: false)
    let lengths: [Length] = try halves.prefix(3).compactMap { half in
      let isPercent: Bool = half.hasSuffix("%")
      guard let value = Self.decimal(isPercent ? half.dropLast() : half) else { return nil }
      return isPercent
        ? .percent(try checked(value, "a percentage", in: 0...10000, at: peek))
        : .points(try checked(value, "each side of a size", in: Self.anyCoordinate, at: peek))
    }
    guard halves.count == 2, lengths.count == 2 else { throw expected("a size such as 100x80") }
    if isSpaced { self = ahead } else { next() }
    return RelativeSize(width: lengths[0], height: lengths[1])
  }

  mutating func size() throws -> CGSize {
    let size: RelativeSize = try relativeSize()
    guard case .points(let width) = size.width, case .points(let height) = size.height else {
      throw error("a percentage cannot be used here; `size all 100%x80` takes one", at: previous)
    }
    return CGSize(width: width, height: height)
  }

  /// `X Y`, or `X,Y` as the shell prints it.
  mutating func point() throws -> CGPoint {
    let parts: [Double] = peek?.numeral?.split(separator: ",").compactMap(Self.decimal) ?? []
    guard parts.count == 2 else { return CGPoint(x: try number("x"), y: try number("y")) }
    let token: Token? = next()
    return CGPoint(
      x: try checked(parts[0], "x", in: Self.anyCoordinate, at: token),
      y: try checked(parts[1], "y", in: Self.anyCoordinate, at: token))
  }

  mutating func rect() throws -> CGRect {
    let origin: CGPoint = try point()
    let size: CGSize =
      nextIsSize
      ? try size() : CGSize(width: try number("a width", in: 0...1e9), height: try number("a height", in: 0...1e9))
    return CGRect(origin: origin, size: size)
  }

  /// A value of whatever kind it looks like. The setting decides whether that kind will do.
  mutating func settingValue() throws -> SettingValue {
    if let flag = try? flag() { return .flag(flag) }
    var ahead: Arguments = self
    if nextIsSize || (ahead.next() != nil && ahead.peek?.numeral == "x") { return .size(try size()) }
    guard peek?.numeral.flatMap(Self.decimal) != nil else { return .word(try word("a value")) }
    let first: CGFloat = CGFloat(try number("a value"))
    guard peek?.numeral.flatMap(Self.decimal) != nil else { return .number(first) }
    let others: [CGFloat] = try ["left", "bottom", "right"].map {
      CGFloat(try number("the \($0) inset (of top left bottom right)"))
    }
    return .insets(UIEdgeInsets(top: first, left: others[0], bottom: others[1], right: others[2]))
  }

  mutating func sizeRule() throws -> SizeRule? {
    if take("none") { return nil }
    guard take("random") else { return .exact(try relativeSize()) }
    let ends: [Int] = peek?.rangeEnds.compactMap { Int($0) } ?? []
    guard ends.count == 2 else { throw expected("a range of whole numbers such as 80..240") }
    let token: Token? = next()
    guard 0 <= ends[0], ends[0] <= ends[1], ends[1] <= 1_000_000_000 else {
      throw error("the range must run upwards, within 0 to 1e9", code: .outOfRange, at: token)
    }
    return .random(low: ends[0], high: ends[1], seed: try seed())
  }
}
