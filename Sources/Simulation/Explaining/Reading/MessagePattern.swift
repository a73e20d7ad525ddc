import Foundation

/// A message's words, with holes for its numbers: `#` is a number and `@` an index path.
struct MessagePattern {
  /// A place in a log where the message stands, whole or cut short.
  struct Match {
    let range: Range<Int>
    /// Fewer than the pattern has, if the log is cut short.
    let numbers: [Int]
    let isWhole: Bool
    /// How many bytes of the pattern's own words were found.
    let length: Int
    /// It stopped where an index path should be, perhaps in the middle of one.
    fileprivate let stoppedAtPath: Bool
  }

  private enum Hole: Character {
    case number = "#"
    case indexPath = "@"
  }

  /// Crash reporters and people often drop these.
  private static let optionalOpenings: [String] = ["Fatal: ", "Fatal error: ", "Invalid update: "]
  /// A shorter start of a message than this could be anything.
  private static let shortestStart: Int = 19
  /// How much of a message's start is searched for.
  private static let anchorLength: Int = 12
  /// How many places are tried, so that a log which repeats a phrase stays quick to read.
  private static let attemptLimit: Int = 200
  /// The longest that the description of an index path gets.
  private static let pathLength: Int = 70

  /// There is one more of these than of `holes`.
  private let literals: [[UInt8]]
  private let holes: [Hole]
  private let leastLength: Int

  /// A log that is cut short must have at least `leastShare` of the message.
  init(_ message: String, leastShare: Double = 0) {
    let opening = Self.optionalOpenings.first(where: message.hasPrefix) ?? ""
    let wording = message.dropFirst(opening.count)
    let pieces = wording.split(omittingEmptySubsequences: false) { Hole(rawValue: $0) != nil }
    literals = pieces.map { LogText(String($0)).bytes }
    holes = wording.compactMap { Hole(rawValue: $0) }
    leastLength = max(Self.shortestStart, Int(leastShare * Double(literals.joined().count)))
  }

  /// The first whole match, or else the longest that is cut short.
  func bestMatch(in text: LogText) -> Match? {
    let anchor = Array(literals[0].prefix(Self.anchorLength))
    var cursor = text.start
    var best: Match?

    for _ in 0..<Self.attemptLimit {
      guard let afterAnchor = cursor.after(anchor) else { break }
      cursor = afterAnchor

      let match = read(from: afterAnchor.moved(by: -anchor.count))
      if match.isWhole { return match }
      if match.length > (best?.length ?? 0), isCutShort(match, in: text) { best = match }
    }
    return best
  }

  /// Text that goes on in other words is another message, and one with no space is a method's name.
  private func isCutShort(_ match: Match, in text: LogText) -> Bool {
    guard match.length >= leastLength else { return false }
    let end = match.range.upperBound
    let reach = match.stoppedAtPath ? min(Self.pathLength, text.bytes.count - end) : 0
    guard (end...end + reach).contains(where: text.ends(at:)) else { return false }
    return text.excerpt(match.range).contains(" ")
  }

  /// Follows the pattern for as long as the log agrees with it.
  private func read(from start: LogCursor) -> Match {
    var cursor = start
    var numbers: [Int] = []
    var matchedLength = 0
    var isWhole = false
    var stoppedAtPath = false

    for (index, literal) in literals.enumerated() {
      let length = cursor.readStart(of: literal)
      matchedLength += length

      guard index < holes.count else {
        // A log may lack the full stop or the colon at the very end.
        let lacksOnlyStop = length == literal.count - 1 && ".:)".utf8.contains(literal[length])
        isWhole = length == literal.count || lacksOnlyStop
        break
      }
      guard length == literal.count else { break }
      guard let found = read(holes[index], at: &cursor) else {
        stoppedAtPath = holes[index] == .indexPath
        break
      }
      // Before an ellipsis, a number may have lost its last digits.
      if holes[index] == .number, cursor.after("...", within: 0) != nil { break }
      numbers += found
    }
    return Match(
      range: start.position..<cursor.position, numbers: numbers, isWhole: isWhole,
      length: matchedLength, stoppedAtPath: stoppedAtPath)
  }

  private func read(_ hole: Hole, at cursor: inout LogCursor) -> [Int]? {
    switch hole {
    case .number: cursor.readNumber().map { [$0] }
    case .indexPath: cursor.readIndexPath()
    }
  }
}
