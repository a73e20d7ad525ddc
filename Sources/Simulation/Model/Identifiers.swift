import Reports

/// Turns ids into serial numbers and back.
///
/// An automatic id is its serial number spelled in letters (A, ... Z, AA), so it takes no storage. A name that spells
/// one is that same item. Other names are numbered from `firstNamed` as they are met.
struct Identifiers: Sendable {
  static let firstNamed: Int = 1 << 40

  private(set) var nextAutomatic: Int = 0
  /// Automatic ids that were typed before their turn, and must be skipped.
  private(set) var claimed: Set<Int> = []
  private var names: ShardedDictionary<Int, String> = ShardedDictionary()
  private var serials: ShardedDictionary<String, Int> = ShardedDictionary()
  private var nextNamed: Int = firstNamed

  func name(of serial: Int) -> String {
    guard serial < Self.firstNamed else { return names[serial] ?? "?" }
    var letters: [UInt8] = []
    var rest: Int = serial
    while rest >= 0 {
      letters.append(UInt8(ascii: "A") + UInt8(rest % 26))
      rest = rest / 26 - 1
    }
    return String(decoding: letters.reversed(), as: UTF8.self)
  }

  /// Nil for a name that has never been met.
  func serial(of name: String) -> Int? {
    guard (1...8).contains(name.utf8.count), name.utf8.allSatisfy({ (65...90).contains($0) }) else {
      return serials[name]
    }
    return name.utf8.reduce(0) { $0 * 26 + Int($1) - 64 } - 1
  }

  /// `isNew` is true if no item can have had this id before.
  mutating func claim(_ name: String) -> (serial: Int, isNew: Bool) {
    if let serial = serial(of: name) {
      return (serial, (nextAutomatic..<Self.firstNamed).contains(serial) && claimed.insert(serial).inserted)
    }
    (names[nextNamed], serials[name]) = (name, nextNamed)
    nextNamed += 1
    return (nextNamed - 1, true)
  }

  mutating func issue(_ count: Int) -> [Range<Int>] {
    var runs: [Range<Int>] = []
    var wanted: Int = count
    while wanted > 0 {
      while claimed.remove(nextAutomatic) != nil { nextAutomatic += 1 }
      let free: Int = claimed.isEmpty ? wanted : (1..<wanted).first { claimed.contains(nextAutomatic + $0) } ?? wanted
      runs.append(nextAutomatic..<nextAutomatic + free)
      (nextAutomatic, wanted) = (nextAutomatic + free, wanted - free)
    }
    return runs
  }
}
