import Foundation

/// A crash log with its letter case, white space and escapes taken out, so that a message is found
/// however it was pasted.
struct LogText {
  /// What crash reporters and web pages put in the place of a character.
  private static let substitutes: KeyValuePairs<String, String> = [
    "&lt;": "<", "&gt;": ">", "&#39;": "'", "\\u003c": "<", "\\u003e": ">", "’": "'", "–": "-",
  ]

  /// Printable ASCII only, in lower case.
  let bytes: [UInt8]

  init(_ text: String) {
    bytes = Self.squeeze(Self.restoringCharacters(in: text))
  }

  /// A cursor at the start of the text.
  var start: LogCursor { LogCursor(in: self) }

  func contains(_ phrase: String) -> Bool {
    start.after(phrase) != nil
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

  private static func squeeze(_ text: String) -> [UInt8] {
    let backslash = UInt8(ascii: "\\")
    var kept: [UInt8] = []
    var followsBackslash = false

    for byte in text.utf8 {
      let isEscapedSpace = followsBackslash && "nrt".utf8.contains(byte)
      if byte.isPrintable, byte != backslash, !isEscapedSpace {
        kept.append(byte.lowercased)
      }
      followsBackslash = byte == backslash
    }
    return kept
  }
}

extension UInt8 {
  fileprivate var isPrintable: Bool {
    (UInt8(ascii: "!")...UInt8(ascii: "~")).contains(self)
  }

  fileprivate var lowercased: UInt8 {
    guard (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(self) else { return self }
    return self - UInt8(ascii: "A") + UInt8(ascii: "a")
  }
}
