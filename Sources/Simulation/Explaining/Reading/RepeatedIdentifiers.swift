import Foundation

/// Reads the ids that a diffable data source lists when it refuses a snapshot.
enum RepeatedIdentifiers {
  private static let limit: Int = 100
  private static let madeUp: [String] = ["A"]

  /// The ids between `{(` and `)}`, each once. If the log has none, one is made up.
  static func read(from log: String) -> [String] {
    guard let opening = log.range(of: "{("),
      let closing = log.range(of: ")}", range: opening.upperBound..<log.endIndex)
    else { return madeUp }

    let escapedList = log[opening.upperBound..<closing.lowerBound]
    let list = escapedList.replacingOccurrences(of: "\\n", with: "\n")
    let entries = list.components(separatedBy: separator(of: list))
    let ids = entries.map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }

    var seen = Set<String>()
    let distinctIds = ids.filter { !$0.isEmpty && seen.insert($0).inserted }
    return distinctIds.isEmpty ? madeUp : Array(distinctIds.prefix(limit))
  }

  private static func separator(of list: String) -> String {
    if list.contains(",\n") { return ",\n" }

    // An id such as `Item(a: 1, b: 2)` has commas of its own.
    return list.contains("(") ? "\n" : ","
  }
}
