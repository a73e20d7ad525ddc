/// The difference between two texts, in the form that `diff -u` prints.
struct UnifiedDiff {
  private enum Sign: Character {
    case kept = " "
    case removed = "-"
    case inserted = "+"
  }

  private struct Row {
    let sign: Sign
    let text: String
  }

  /// How many unchanged lines are shown on each side of a change.
  private static let contextCount: Int = 3
  /// Past this many lines the changed part is one replacement, because a true diff is quadratic.
  private static let effortLimit: Int = 4000

  /// Every line of both texts, in the order in which a diff shows them.
  private let rows: [Row]

  init(old: [String], new: [String]) {
    let headCount = zip(old, new).prefix { $0 == $1 }.count
    let oldRest = old.dropFirst(headCount)
    let newRest = new.dropFirst(headCount)
    let tailCount = zip(oldRest.reversed(), newRest.reversed()).prefix { $0 == $1 }.count

    let head = old.prefix(headCount).map { Row(sign: .kept, text: $0) }
    let tail = old.suffix(tailCount).map { Row(sign: .kept, text: $0) }
    let middle = Self.rows(
      from: Array(oldRest.dropLast(tailCount)), to: Array(newRest.dropLast(tailCount)))
    rows = head + middle + tail
  }

  func lines(path: String) -> [String] {
    var lines = ["--- \(path) (recorded)", "+++ \(path) (now)"]
    var previousEnd = 0
    var oldLineNumber = 1
    var newLineNumber = 1

    for hunk in hunks {
      let skippedCount = hunk.lowerBound - previousEnd
      oldLineNumber += skippedCount
      newLineNumber += skippedCount

      let oldCount = rows[hunk].count { $0.sign != .inserted }
      let newCount = rows[hunk].count { $0.sign != .removed }
      lines.append("@@ -\(oldLineNumber),\(oldCount) +\(newLineNumber),\(newCount) @@")
      lines += rows[hunk].map { "\($0.sign.rawValue)\($0.text)" }

      oldLineNumber += oldCount
      newLineNumber += newCount
      previousEnd = hunk.upperBound
    }
    return lines
  }

  /// The rows to show: each change with its context, joined where they touch.
  private var hunks: [Range<Int>] {
    var hunks: [Range<Int>] = []
    for index in rows.indices where rows[index].sign != .kept {
      var start = max(0, index - Self.contextCount)
      let end = min(rows.count, index + 1 + Self.contextCount)

      if let previous = hunks.last, previous.upperBound >= start {
        start = hunks.removeLast().lowerBound
      }
      hunks.append(start..<end)
    }
    return hunks
  }

  private static func rows(from old: [String], to new: [String]) -> [Row] {
    guard old.count + new.count <= effortLimit else {
      return old.map { Row(sign: .removed, text: $0) } + new.map { Row(sign: .inserted, text: $0) }
    }

    var removedIndices: Set<Int> = []
    var insertedIndices: Set<Int> = []
    for change in new.difference(from: old) {
      switch change {
      case .remove(let index, _, _): removedIndices.insert(index)
      case .insert(let index, _, _): insertedIndices.insert(index)
      }
    }

    var rows: [Row] = []
    var oldIndex = 0
    var newIndex = 0
    while oldIndex < old.count || newIndex < new.count {
      if removedIndices.contains(oldIndex) {
        rows.append(Row(sign: .removed, text: old[oldIndex]))
        oldIndex += 1
      } else if insertedIndices.contains(newIndex) {
        rows.append(Row(sign: .inserted, text: new[newIndex]))
        newIndex += 1
      } else {
        rows.append(Row(sign: .kept, text: old[oldIndex]))
        oldIndex += 1
        newIndex += 1
      }
    }
    return rows
  }
}
