import BatchUpdates
import Reports

/// A crash log with its case, white space and escapes taken out, so that a message is found however it was pasted.
struct LogText {
  private let bytes: [UInt8]

  init(_ text: String) { bytes = Self.squeezed(text) }

  var count: Int { bytes.count }

  static func squeezed(_ text: String) -> [UInt8] {
    var result: [UInt8] = []
    var isEscaped: Bool = false
    var plain: String = text
    // Crash reporters and web pages escape the angle brackets of an index path.
    for (escape, character) in [
      ("&lt;", "<"), ("&gt;", ">"), ("&#39;", "'"), ("\\u003c", "<"), ("\\u003e", ">"), ("’", "'"), ("–", "-"),
    ]
    where plain.utf8.contains(escape.utf8.first ?? 0) {
      plain = plain.replacingOccurrences(of: escape, with: character)
    }
    for byte in plain.utf8 {
      defer { isEscaped = byte == UInt8(ascii: "\\") }
      guard byte > 0x20, byte < 0x7F, byte != UInt8(ascii: "\\"), !(isEscaped && "nrt".utf8.contains(byte)) else {
        continue
      }
      result.append((65...90).contains(byte) ? byte + 32 : byte)
    }
    return result
  }

  /// The position just after the next occurrence.
  func find(_ literal: [UInt8], from start: Int = 0, within limit: Int = .max) -> Int? {
    guard let first = literal.first, start + literal.count <= bytes.count else { return nil }
    let last: Int = min(bytes.count - literal.count, limit == .max ? .max : start + limit)
    return (start...last).first { bytes[$0] == first && matched(literal, at: $0) == literal.count }.map {
      $0 + literal.count
    }
  }

  func find(_ phrase: String, from start: Int = 0, within limit: Int = .max) -> Int? {
    find(Self.squeezed(phrase), from: start, within: limit)
  }

  /// How many bytes of the literal stand at that position.
  func matched(_ literal: [UInt8], at position: Int) -> Int {
    var length: Int = 0
    while length < literal.count, position + length < bytes.count, bytes[position + length] == literal[length] {
      length += 1
    }
    return length
  }

  func skip(_ phrase: String, at position: inout Int) -> Bool {
    let literal: [UInt8] = Self.squeezed(phrase)
    guard matched(literal, at: position) == literal.count else { return false }
    position += literal.count
    return true
  }

  /// `NSNotFound` reads as itself. Any other number is capped, so that sums of them cannot overflow.
  func number(at position: inout Int) -> Int? {
    let digits: ArraySlice<UInt8> = bytes[min(position, bytes.count)...].prefix { (48...57).contains($0) }
    guard !digits.isEmpty else { return nil }
    position += digits.count
    let value: Int? = Int(String(decoding: digits, as: UTF8.self))
    return value == .max ? .max : min(value ?? .max, 1 << 40)
  }

  /// An index path as UIKit prints it now, as it did before iOS 7, or as Swift does.
  func path(at position: inout Int) -> [Int]? {
    var cursor: Int = position
    let isSwift: Bool = skip("[", at: &cursor)
    if !isSwift {
      guard let start = find("path =", from: cursor, within: 70) ?? find("indexes [", from: cursor, within: 50) else {
        return nil
      }
      cursor = start
    }
    guard let section = number(at: &cursor), skip("-", at: &cursor) || skip(",", at: &cursor),
      let item = number(at: &cursor),
      skip("}", at: &cursor) || skip("]", at: &cursor)
    else { return nil }
    position = cursor
    return [section, item]
  }
}
