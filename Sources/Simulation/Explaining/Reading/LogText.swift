import Foundation

/// A crash log with its letter case, white space and escapes taken out, so that a message is found
/// however it was pasted.
struct LogText {
  /// What crash reporters and web pages put in the place of a character.
  private static let substitutes: KeyValuePairs<String, String> = [
    "&lt;": "<", "&gt;": ">", "&#39;": "'", "\\u003c": "<", "\\u003e": ">", "’": "'", "–": "-",
    "…": "...",
  ]
  /// What may follow the last word of a message that was cut, such as the quote around it.
  private static let closers: Set<UInt8> = Set(".,'\"`*)]}".utf8)
  private static let ellipsis: [UInt8] = Array("...".utf8)

  /// Printable ASCII only, in lower case. Positions count these.
  private(set) var bytes: [UInt8] = []
  /// Searches begin here.
  private var origin: Int = 0
  private var lineEnds: Set<Int> = []
  private let original: String

  init(_ text: String) {
    original = Self.restoringCharacters(in: text)
    Self.scan(original) { byte, _ in
      if byte == .newline {
        lineEnds.insert(bytes.count)
      } else {
        bytes.append(byte)
      }
    }
    lineEnds.insert(bytes.count)
  }

  /// A cursor at the start of the text.
  var start: LogCursor { LogCursor(in: self, at: origin) }

  func contains(_ phrase: String) -> Bool {
    start.after(phrase) != nil
  }

  /// The part of the text from the first of these phrases on. Nil if it has none of them.
  func from(firstOf phrases: [String]) -> LogText? {
    let starts = phrases.compactMap { phrase in
      start.after(phrase).map { $0.position - LogText(phrase).bytes.count }
    }
    guard let first = starts.min() else { return nil }
    var rest = self
    rest.origin = first
    return rest
  }

  func isOnFirstLine(_ position: Int) -> Bool {
    !lineEnds.contains { $0 > origin && $0 <= position }
  }

  /// Whether the words stop here, at the end of a line or with an ellipsis.
  func ends(at position: Int) -> Bool {
    if bytes[position...].starts(with: Self.ellipsis) { return true }
    let closerCount = bytes[position...].prefix(while: Self.closers.contains).count
    return (position...position + closerCount).contains(where: lineEnds.contains)
  }

  /// A part of the log as it was pasted, on one line. The range may reach outside the text.
  ///
  /// - Complexity: O(n)
  func excerpt(_ range: Range<Int>) -> String {
    var position = 0
    var first: Int?
    var last = 0
    Self.scan(original) { byte, offset in
      guard byte != .newline else { return }
      if range.contains(position) {
        first = first ?? offset
        last = offset
      }
      position += 1
    }
    guard let first else { return "" }

    let pasted = String(
      decoding: original.utf8.dropFirst(first).prefix(last - first + 1), as: UTF8.self)
    let unescaped = pasted.replacingOccurrences(of: "\\n", with: " ")
    return unescaped.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  private static func restoringCharacters(in text: String) -> String {
    var restored = text
    for (substitute, character) in substitutes {
      // Looking for one byte is much quicker than a replacement that finds nothing.
      guard let first = substitute.utf8.first, restored.utf8.contains(first) else { continue }
      restored = restored.replacingOccurrences(of: substitute, with: character)
    }
    return restored
  }

  /// Visits each byte that is kept, and each line end, with its offset in `text`.
  private static func scan(_ text: String, visit: (UInt8, _ offset: Int) -> Void) {
    let backslash = UInt8(ascii: "\\")
    var followsBackslash = false

    for (offset, byte) in text.utf8.enumerated() {
      let isEscapedSpace = followsBackslash && "nrt".utf8.contains(byte)
      if byte == .newline || (followsBackslash && byte == UInt8(ascii: "n")) {
        visit(.newline, offset)
      } else if byte.isPrintable, byte != backslash, !isEscapedSpace {
        visit(byte.lowercased, offset)
      }
      followsBackslash = byte == backslash
    }
  }
}

extension UInt8 {
  fileprivate static let newline: UInt8 = UInt8(ascii: "\n")

  fileprivate var isPrintable: Bool {
    (UInt8(ascii: "!")...UInt8(ascii: "~")).contains(self)
  }

  fileprivate var lowercased: UInt8 {
    guard (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(self) else { return self }
    return self - UInt8(ascii: "A") + UInt8(ascii: "a")
  }
}
