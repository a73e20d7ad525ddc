import Platform
import Reports
import Simulation

/// Lines from a pipe or a file, each as soon as it arrives, so that another program can drive the shell.
final class StandardInput {
  private var buffer: LineBuffer = LineBuffer()
  private var ready: ArraySlice<String> = []
  private var (hasBegun, hasEnded, isSkipping): (Bool, Bool, Bool) = (false, false, false)

  func nextLine() -> String? {
    while ready.isEmpty {
      if let line = buffer.nextLine() {
        if !isSkipping { ready = TextFile(bytes: line + [10]).lines[...] }
        isSkipping = false
      } else if hasEnded {
        return nil
      } else if buffer.pendingCount > Limits.lineBytes {
        // Enough of it is handed on to be refused, and the rest is thrown away as it comes.
        let start: [UInt8] = buffer.takeRest()
        if !isSkipping { ready = [String(decoding: start, as: UTF8.self)] }
        isSkipping = true
      } else {
        read()
      }
    }
    return ready.popFirst()
  }

  private func read() {
    var bytes: [UInt8] = (try? Descriptor.input.readSome()) ?? []
    if !hasBegun, TextFile.looksLikeUTF16(bytes) {
      bytes = Array(TextFile(bytes: bytes + ((try? Descriptor.input.readAll(limit: Limits.fileBytes)) ?? [])).text.utf8)
    }
    (hasBegun, hasEnded) = (true, bytes.isEmpty)
    buffer.append(hasEnded && buffer.pendingCount > 0 ? [10] : bytes)
  }
}
