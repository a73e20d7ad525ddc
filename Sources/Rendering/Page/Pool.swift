/// Values that are each stored once, and referred to by index.
struct Pool {
  private(set) var values: [JSON] = []
  private var indexesByText: [String: Int] = [:]

  /// The indexes as pairs of a first index and a length: 4, 5, 6, 9 becomes `[4,3,9,1]`.
  static func runs(of indexes: [Int]) -> JSON {
    var runs: [Range<Int>] = []
    for index in indexes {
      if let last = runs.last, last.upperBound == index {
        runs[runs.count - 1] = last.lowerBound..<index + 1
      } else {
        runs.append(index..<index + 1)
      }
    }
    return JSON(runs.flatMap { [$0.lowerBound, $0.count] })
  }

  /// Stores the value if it is new.
  mutating func index(of value: JSON) -> Int {
    let text = value.serialized
    if let known = indexesByText[text] { return known }

    let index = values.count
    values.append(value)
    indexesByText[text] = index
    return index
  }
}
