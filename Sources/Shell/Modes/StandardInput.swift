import Platform
import Reports

/// Lines from a pipe or a file, each as soon as it arrives, so that a program can drive the shell.
final class StandardInput {
  private static let utf16Marks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]

  private var buffer: LineBuffer = LineBuffer()
  private var decodedLines: ArraySlice<String> = []
  private var hasBegun: Bool = false
  private var hasEnded: Bool = false
  /// The line that is arriving is too long, and its start has been handed on already.
  private var isSkippingLine: Bool = false

  /// Nil at the end of input. It throws a diagnostic for a line that is not text.
  func nextLine() throws -> String? {
    do {
      while decodedLines.isEmpty {
        guard try advance() else { return nil }
      }
      return decodedLines.popFirst()
    } catch {
      throw Diagnostic(reading: "standard input", error: error)
    }
  }

  /// Takes one step towards the next line. Returns false if there is nothing left.
  private func advance() throws -> Bool {
    if let line = buffer.nextLine() {
      try decode(line)
    } else if hasEnded {
      return false
    } else if buffer.pendingCount > Limits.lineBytes {
      skipLongLine()
    } else {
      try read()
    }
    return true
  }

  private func decode(_ line: [UInt8]) throws {
    guard !isSkippingLine else {
      isSkippingLine = false
      return
    }

    decodedLines = try TextFile(bytes: line + [.newline]).lines[...]
  }

  /// Hands on enough of the line for it to be refused, and throws the rest away as it comes.
  private func skipLongLine() {
    let piece = buffer.takeRest()
    if !isSkippingLine { decodedLines = [String(decoding: piece, as: UTF8.self)] }
    isSkippingLine = true
  }

  private func read() throws {
    let bytes = (try? Descriptor.input.readSome()) ?? []
    let isFirstRead = !hasBegun
    hasBegun = true

    if bytes.isEmpty {
      hasEnded = true
      if buffer.pendingCount > 0 { buffer.append([.newline]) }
    } else if isFirstRead, Self.utf16Marks.contains(where: { bytes.starts(with: $0) }) {
      // UTF-16 cannot be cut into lines at a newline byte, so it is read whole, like a file.
      hasEnded = true
      let rest = try Descriptor.input.readAll(limit: Limits.fileBytes)
      decodedLines = try TextFile(bytes: bytes + rest).lines[...]
    } else {
      buffer.append(bytes)
    }
  }
}
