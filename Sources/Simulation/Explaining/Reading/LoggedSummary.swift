import BatchUpdates

/// The long message of iOS 16.4 and later, which lists a batch, as far as a log has it.
struct LoggedSummary {
  /// How far from the message's opening its first sentence can end.
  private static let sentenceReach: Int = 200
  /// How far from a line's label its counts can begin.
  private static let countsReach: Int = 60

  /// Nil if the log lacks them.
  let countsBefore: [Int]?
  let countsAfter: [Int]?
  private(set) var updates: [Update] = []
  private(set) var isListComplete: Bool = false
  /// Whether the wording is that of iOS 16.
  let isBefore17: Bool

  init?(in text: LogText) {
    guard let start = text.start.after(BatchSummary.opening) else { return nil }
    isBefore17 = start.after("before and/or after", within: Self.sentenceReach) != nil
    countsBefore = Self.counts(labelled: "Data source before updates =", from: start)
    countsAfter = Self.counts(labelled: "Data source after updates =", from: start)

    guard let listStart = start.after("Updates = [") else { return }
    var list = UpdateListReader(cursor: listStart)
    while let update = list.readUpdate() {
      updates.append(update)
    }
    isListComplete = list.isAtClosingBracket
  }

  private static func counts(labelled label: String, from start: LogCursor) -> [Int]? {
    guard var cursor = start.after(label)?.after("counts: [", within: countsReach) else {
      return nil
    }
    var counts: [Int] = []
    while let count = cursor.readCount() {
      counts.append(count)
      cursor.skip(",")
    }
    return cursor.skip("]") ? counts : nil
  }
}

/// Reads lines such as `Delete item (0 - 3)` and `Insert section 1`.
///
/// It is lenient, since each line may carry a time stamp, and the wording of a move is not known.
private struct UpdateListReader {
  private enum Verb: String, CaseIterable {
    case delete, insert, reload, move
  }

  private enum Noun: String, CaseIterable {
    case item, section
  }

  /// The first two words of a line, and the place after them.
  private struct Opening {
    let verb: Verb
    let noun: Noun
    let end: LogCursor
  }

  /// How much may stand between one line and the next.
  private static let lineReach: Int = 120
  /// How much may stand before a path's first number.
  private static let pathReach: Int = 24

  var cursor: LogCursor

  var isAtClosingBracket: Bool { cursor.after("]", within: Self.lineReach) != nil }

  mutating func readUpdate() -> Update? {
    guard let opening = nextOpening else { return nil }
    var line = opening.end
    guard let path = Self.readPath(to: opening.noun, at: &line) else { return nil }
    cursor = line

    switch opening.verb {
    case .delete: return .delete(path)
    case .insert: return .insert(path)
    case .reload: return .reload(path)
    case .move: return Self.readPath(to: opening.noun, at: &cursor).map { .move(path, to: $0) }
    }
  }

  private var nextOpening: Opening? {
    var openings: [Opening] = []
    for verb in Verb.allCases {
      for noun in Noun.allCases {
        if let end = cursor.after(verb.rawValue + noun.rawValue, within: Self.lineReach) {
          openings.append(Opening(verb: verb, noun: noun, end: end))
        }
      }
    }
    return openings.min { $0.end.isBefore($1.end) }
  }

  private static func readPath(to noun: Noun, at cursor: inout LogCursor) -> ItemPath? {
    guard let section = readNextNumber(at: &cursor) else { return nil }
    guard noun == .item else { return ItemPath(section: section) }
    guard cursor.skip("-", ","), let item = cursor.readCount(), cursor.skip(")", "]") else {
      return nil
    }
    return ItemPath(section, item)
  }

  private static func readNextNumber(at cursor: inout LogCursor) -> Int? {
    for _ in 0..<pathReach {
      if let number = cursor.readCount() { return number }
      cursor = cursor.moved(by: 1)
    }
    return nil
  }
}

extension LogCursor {
  /// A number in a place where `NSNotFound` has no meaning of its own.
  fileprivate mutating func readCount() -> Int? {
    readNumber().map { min($0, Self.largestNumber) }
  }
}
