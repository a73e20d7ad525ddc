/// The sizes and commands that several benchmarks share.
enum Workload {
  static let million: Int = 1_000_000
  static let thousand: Int = 1000

  /// The range and the seed of mixed sizes.
  static let sides: ClosedRange<Int> = 40...160
  static let seed: Int = 7

  static let mixedSizes: String =
    "size all random \(sides.lowerBound)..\(sides.upperBound) seed \(seed)"
  static let equalSizes: String = "size all none"

  /// Some data, and then that many of the commands that people type most.
  static func everydaySession(commandCount: Int) -> [String] {
    let commands = [
      "insert 0.7", "scroll by 420", "move 0.3 0.40", "add", "delete 0.20", "scroll by -400",
    ]
    return ["data 500"] + (0..<commandCount).map { commands[$0 % commands.count] }
  }
}
