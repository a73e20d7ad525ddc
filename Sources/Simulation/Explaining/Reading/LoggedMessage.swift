import BatchUpdates
import Foundation

/// One of UIKit's messages as it was found in a log, whole or cut short.
struct LoggedMessage {
  let template: MessageTemplate
  /// Fewer than the template has, if the log is cut short.
  let numbers: [Int]
  let isWhole: Bool
  /// How many bytes of the template's own words were found.
  let matchedLength: Int

  /// The message that the log most likely holds.
  ///
  /// A whole message comes before a partial one, and then the one of which most was found. Swift's
  /// own "Index out of range" comes last, since it often only follows from one of UIKit's.
  static func likeliest(in text: LogText) -> LoggedMessage? {
    let found = MessageTemplate.allCases.compactMap { MessagePattern($0).bestMatch(in: text) }
    let uikitMessages = found.filter { $0.template != .indexOutOfRange }
    let wholeMessages = uikitMessages.filter(\.isWhole)
    return longest(of: wholeMessages) ?? longest(of: uikitMessages) ?? found.first
  }

  /// Of equals, the last is taken.
  private static func longest(of messages: [LoggedMessage]) -> LoggedMessage? {
    messages.reversed().max { $0.matchedLength < $1.matchedLength }
  }
}

/// A template taken apart into its words and the holes between them.
private struct MessagePattern {
  private enum Hole: Character {
    case number = "#"
    case indexPath = "@"
  }

  /// A shorter start of a message than this could be anything.
  private static let leastMatchedLength: Int = 19
  /// How much of a message's start is searched for.
  private static let anchorLength: Int = 12
  /// How many places are tried, so that a log which repeats a phrase stays quick to read.
  private static let attemptLimit: Int = 200

  private let template: MessageTemplate
  /// There is one more of these than of `holes`.
  private let literals: [[UInt8]]
  private let holes: [Hole]

  init(_ template: MessageTemplate) {
    // Crash reporters often drop these openings.
    let wording = template.rawValue
      .replacingOccurrences(of: "Fatal: ", with: "")
      .replacingOccurrences(of: "Fatal error: ", with: "")
    let pieces = wording.split(omittingEmptySubsequences: false) { Hole(rawValue: $0) != nil }

    self.template = template
    literals = pieces.map { LogText(String($0)).bytes }
    holes = wording.compactMap { Hole(rawValue: $0) }
  }

  func bestMatch(in text: LogText) -> LoggedMessage? {
    let anchor = Array(literals[0].prefix(Self.anchorLength))
    var cursor = text.start
    var best: LoggedMessage?

    for _ in 0..<Self.attemptLimit {
      guard let afterAnchor = cursor.after(anchor) else { break }
      cursor = afterAnchor

      let candidate = read(from: afterAnchor.moved(by: -anchor.count))
      guard candidate.matchedLength > (best?.matchedLength ?? 0) else { continue }
      if candidate.isWhole { return candidate }
      best = candidate
    }

    guard let best, best.matchedLength >= Self.leastMatchedLength else { return nil }
    return best
  }

  /// Follows the template for as long as the log agrees with it.
  private func read(from start: LogCursor) -> LoggedMessage {
    var cursor = start
    var numbers: [Int] = []
    var matchedLength = 0
    var isWhole = false

    for (index, literal) in literals.enumerated() {
      let length = cursor.readStart(of: literal)
      matchedLength += length

      guard index < holes.count else {
        // A log may lack the full stop at the very end.
        isWhole = length >= literal.count - 1
        break
      }
      guard length == literal.count, let found = read(holes[index], at: &cursor) else { break }
      numbers += found
    }
    return LoggedMessage(
      template: template, numbers: numbers, isWhole: isWhole, matchedLength: matchedLength)
  }

  private func read(_ hole: Hole, at cursor: inout LogCursor) -> [Int]? {
    switch hole {
    case .number: cursor.readNumber().map { [$0] }
    case .indexPath: cursor.readIndexPath()
    }
  }
}
