import Foundation

/// A place in a log, from which phrases, numbers and index paths are read.
///
/// Distances count the bytes that `LogText` keeps.
struct LogCursor {
  /// Larger numbers are read as this one, so that sums of them cannot overflow.
  static let largestNumber: Int = 1 << 40

  /// How far into the description of an index path its numbers can begin, in each of two forms.
  private static let modernPathReach: Int = 70
  private static let oldPathReach: Int = 50

  private let bytes: [UInt8]
  private(set) var position: Int

  init(in text: LogText, at position: Int) {
    bytes = text.bytes
    self.position = position
  }

  func isBefore(_ other: LogCursor) -> Bool {
    position < other.position
  }

  func moved(by distance: Int) -> LogCursor {
    var cursor = self
    cursor.position += distance
    return cursor
  }

  // MARK: Searching

  /// The place just after the next occurrence, if that begins within `reach` of here.
  func after(_ phrase: String, within reach: Int? = nil) -> LogCursor? {
    after(LogText(phrase).bytes, within: reach)
  }

  func after(_ literal: [UInt8], within reach: Int? = nil) -> LogCursor? {
    let room = bytes.count - position - literal.count
    guard let first = literal.first, room >= 0 else { return nil }

    let last = position + min(room, reach ?? room)
    for start in position...last where bytes[start] == first {
      if matchingLength(of: literal, at: start) == literal.count {
        return moved(by: start - position + literal.count)
      }
    }
    return nil
  }

  private func matchingLength(of literal: [UInt8], at start: Int) -> Int {
    let longest = min(literal.count, bytes.count - start)
    var length = 0
    while length < longest, bytes[start + length] == literal[length] {
      length += 1
    }
    return length
  }

  // MARK: Reading

  /// Moves past as much of the literal as stands here, and returns how much that is.
  mutating func readStart(of literal: [UInt8]) -> Int {
    let length = matchingLength(of: literal, at: position)
    position += length
    return length
  }

  /// Moves past one of the phrases, and returns whether any stood here.
  @discardableResult
  mutating func skip(_ phrases: String...) -> Bool {
    for phrase in phrases {
      let literal = LogText(phrase).bytes
      if matchingLength(of: literal, at: position) == literal.count {
        position += literal.count
        return true
      }
    }
    return false
  }

  /// `NSNotFound` reads as itself, and any other number as at most `largestNumber`.
  mutating func readNumber() -> Int? {
    let digitBytes = UInt8(ascii: "0")...UInt8(ascii: "9")
    let digits = bytes.dropFirst(position).prefix { digitBytes.contains($0) }
    guard !digits.isEmpty else { return nil }
    position += digits.count

    guard let number = Int(String(decoding: digits, as: UTF8.self)) else {
      return Self.largestNumber
    }
    return number == NSNotFound ? number : min(number, Self.largestNumber)
  }

  /// The section and the item of an index path. The cursor moves only if there is one.
  mutating func readIndexPath() -> [Int]? {
    guard var cursor = startOfPathNumbers,
      let section = cursor.readNumber(),
      cursor.skip("-", ","),
      let item = cursor.readNumber(),
      cursor.skip("}", "]")
    else { return nil }

    self = cursor
    return [section, item]
  }

  /// Swift prints `[0, 1]`. UIKit ends with `path = 0 - 1}`, or before iOS 7 with `indexes [0, 1]`.
  private var startOfPathNumbers: LogCursor? {
    var cursor = self
    if cursor.skip("[") { return cursor }
    return after("path =", within: Self.modernPathReach)
      ?? after("indexes [", within: Self.oldPathReach)
  }
}
