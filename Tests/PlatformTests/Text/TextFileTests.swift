import Foundation
import Platform
import TestSupport
import Testing

struct TextFileTests {
  private static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]

  private func readFile(of bytes: [UInt8]) throws -> TextFile {
    let sandbox = try Sandbox()
    defer { withExtendedLifetime(sandbox) {} }

    try sandbox.write(bytes: bytes, to: "file")
    return try TextFile(path: sandbox.path(of: "file"), limit: 1000)
  }

  /// Each is "é€" and a newline.
  @Test(
    arguments: [
      [0xC3, 0xA9, 0xE2, 0x82, 0xAC, 0x0A],
      [0xEF, 0xBB, 0xBF, 0xC3, 0xA9, 0xE2, 0x82, 0xAC, 0x0A],
      [0xFF, 0xFE, 0xE9, 0x00, 0xAC, 0x20, 0x0A, 0x00],
      [0xFE, 0xFF, 0x00, 0xE9, 0x20, 0xAC, 0x00, 0x0A],
      [0xE9, 0x80, 0x0A],
    ] as [[UInt8]])
  func eachEncodingGivesTheSameText(bytes: [UInt8]) throws {
    #expect(try readFile(of: bytes).text == "é€\n")
    #expect(try TextFile(bytes: bytes).text == "é€\n")
  }

  /// Its last three bytes would be one Chinese character in UTF-8.
  @Test func frenchQuotesInWindows1252AreRead() throws {
    let bytes: [UInt8] = [0xAB, 0xA0, 0x63, 0x61, 0x66, 0xE9, 0xA0, 0xBB]
    #expect(try TextFile(bytes: bytes).text == "«\u{A0}café\u{A0}»")
  }

  @Test(
    arguments: [
      ([0x61, 0x00, 0x0A, 0x00], TextEncodingError.zeroBytes),
      ([0x00, 0xE9, 0x00, 0x0A], .zeroBytes),
      ([0xFF, 0xFE, 0x61, 0x00, 0x0A], .zeroBytes),
      ([0xEF, 0xBB, 0xBF, 0xE9], .damagedUTF8),
      ([0x61, 0x81], .unknownEncoding),
    ] as [([UInt8], TextEncodingError)])
  func whatCannotBeReadIsRefusedWithItsCause(bytes: [UInt8], error: TextEncodingError) {
    #expect(throws: error) { try readFile(of: bytes) }
    #expect(throws: error) { try TextFile(bytes: bytes) }
    #expect(error.description.hasSuffix("save it as UTF-8"))
  }

  @Test func aStrayZeroIsPartOfTheText() throws {
    let bytes = Array("id\0\n".utf8)

    #expect(try readFile(of: bytes).text == "id\0\n")
    #expect(try TextFile(bytes: bytes).text == "id\0\n")
  }

  @Test(arguments: [
    ("", []),
    ("a", ["a"]),
    ("a\n\n", ["a", ""]),
    ("a\r\nb\rc\nd", ["a", "b", "c", "d"]),
    ("a\r\r\n\nb", ["a", "", "", "b"]),
  ])
  func everyKindOfLineEndEndsALine(text: String, lines: [String]) {
    #expect(TextFile(text: text).lines == lines)
  }

  @Test(
    arguments: [
      ([0x61, 0x0A], [0xC3, 0xA9, 0x0A]),
      ([0x61, 0x0D, 0x0A], [0xC3, 0xA9, 0x0D, 0x0A]),
      (utf8Mark + [0x61], utf8Mark + [0xC3, 0xA9, 0x0A]),
      ([0xFF, 0xFE, 0x61, 0x00], [0xFF, 0xFE, 0xE9, 0x00, 0x0A, 0x00]),
      ([0x80], [0xC3, 0xA9, 0x0A]),
    ] as [([UInt8], [UInt8])])
  func newTextIsSavedAsTheOldWas(old: [UInt8], new: [UInt8]) throws {
    #expect(try readFile(of: old).bytes(replacingTextWith: "é\n") == new)
  }
}
