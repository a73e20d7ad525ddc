/// Collects bytes as they arrive, and hands them out a line at a time.
package struct LineBuffer {
  private var bytes: [UInt8] = []
  /// Where the bytes that have not been handed out begin.
  private var lineStart: Int = 0
  /// No newline lies between `lineStart` and here, so a long line is searched only once.
  private var searchStart: Int = 0

  package init() {}

  /// How many bytes have come and not been handed out.
  package var pendingCount: Int { bytes.count - lineStart }

  package mutating func append(_ more: [UInt8]) {
    if lineStart > 0 {
      bytes.removeFirst(lineStart)
      searchStart -= lineStart
      lineStart = 0
    }
    bytes += more
  }

  /// Takes the next line, without its newline. Nil until a whole line has come.
  package mutating func nextLine() -> [UInt8]? {
    guard let lineEnd = bytes[searchStart...].firstIndex(of: .newline) else {
      searchStart = bytes.count
      return nil
    }

    let line = Array(bytes[lineStart..<lineEnd])
    lineStart = lineEnd + 1
    searchStart = lineStart
    return line
  }

  /// Takes whatever has come, whole line or not.
  package mutating func takeRest() -> [UInt8] {
    let rest = Array(bytes[lineStart...])
    self = LineBuffer()
    return rest
  }
}
