import Platform
import Testing

struct LineBufferTests {
  @Test(arguments: 1...12)
  func theLinesAreTheSameHoweverTheBytesArrive(pieceSize: Int) {
    let bytes = Array("one\n\ntwo\nrest".utf8)
    var buffer = LineBuffer()
    var lines: [String] = []

    for start in stride(from: 0, to: bytes.count, by: pieceSize) {
      buffer.append(Array(bytes[start...].prefix(pieceSize)))
      while let line = buffer.nextLine() {
        lines.append(String(decoding: line, as: UTF8.self))
      }
    }

    #expect(lines == ["one", "", "two"])
    #expect(buffer.pendingCount == 4)
    #expect(buffer.takeRest() == Array("rest".utf8))
    #expect(buffer.pendingCount == 0)
  }
}
