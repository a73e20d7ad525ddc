import BatchUpdates
import Reports

/// The smallest item counts that fit what a message says.
enum SmallestCounts {
  /// That many empty sections. It stops one past the limit, where a script is refused anyway.
  static func sections(_ count: Int) -> [Int] {
    Array(repeating: 0, count: min(count, Limits.sections + 1))
  }

  /// That many items in one section, and none in those before it.
  static func items(_ count: Int, inSection section: Int) -> [Int] {
    sections(section) + [count]
  }

  /// The counts in which all of the paths exist.
  static func holding(_ paths: [ItemPath]) -> [Int] {
    let lastSection = paths.map(\.section).max() ?? 0
    var counts = sections(lastSection + 1)
    for path in paths where !path.isSection && path.section < counts.count {
      counts[path.section] = max(counts[path.section], path.item + 1)
    }
    return counts
  }
}
