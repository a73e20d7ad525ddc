import Foundation

/// An open file descriptor.
///
/// It stands in for `FileHandle`, which traps on some errors and hides an interrupted call.
package struct Descriptor: Sendable {
  package static let input: Descriptor = Descriptor(STDIN_FILENO)
  package static let output: Descriptor = Descriptor(STDOUT_FILENO)
  package static let error: Descriptor = Descriptor(STDERR_FILENO)

  private static let readSize: Int = 64 << 10

  package let number: Int32

  package init(_ number: Int32) {
    self.number = number
  }

  /// Opens a file, with the flags and the mode of `open(2)`. Child processes do not inherit it.
  package init(opening path: String, flags: Int32, mode: mode_t = 0o666) throws {
    // The system would cut the path short at a zero byte, and open some other file.
    guard !path.utf8.contains(0) else { throw SystemError(code: ENOENT) }

    number = open(path, flags | O_CLOEXEC, mode)
    guard number >= 0 else { throw SystemError() }
  }

  /// Makes a pipe that child processes do not inherit.
  package static func makePipe() throws -> (reading: Descriptor, writing: Descriptor) {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { throw SystemError() }

    for end in ends {
      _ = fcntl(end, F_SETFD, FD_CLOEXEC)
    }
    return (Descriptor(ends[0]), Descriptor(ends[1]))
  }

  package var isTerminal: Bool { isatty(number) == 1 }

  /// Closes it. Call this once.
  package func release() {
    close(number)
  }

  // MARK: Reading

  /// What one read gives, which is nothing at the end. Ctrl-C makes it throw.
  package func readSome() throws -> [UInt8] {
    try Array(unsafeUninitializedCapacity: Self.readSize) { buffer, count in
      var result = 0
      repeat {
        result = read(number, buffer.baseAddress, buffer.count)
      } while result < 0 && errno == EINTR && !Terminal.isInterrupted

      guard result >= 0 else { throw SystemError() }
      count = result
    }
  }

  /// Reads to the end, or throws as soon as there are more than `limit` bytes.
  package func readAll(limit: Int) throws -> [UInt8] {
    var bytes: [UInt8] = []
    while true {
      let more = try readSome()
      guard !more.isEmpty else { return bytes }

      bytes += more
      guard bytes.count <= limit else { throw SizeLimitError(limit: limit) }
    }
  }

  // MARK: Writing

  /// Writes all of the text, as UTF-8.
  package func send(_ text: String) throws {
    var text = text
    try text.withUTF8 { try send(UnsafeRawBufferPointer($0)) }
  }

  /// Writes all of the bytes, however many calls that takes.
  package func send(_ bytes: UnsafeRawBufferPointer) throws {
    guard let start = bytes.baseAddress else { return }

    var sentCount = 0
    while sentCount < bytes.count {
      let result = write(number, start + sentCount, bytes.count - sentCount)
      if result >= 0 {
        sentCount += result
      } else if errno == EAGAIN {
        _ = Self.waitFor([self], events: POLLOUT, seconds: 1)
      } else if errno != EINTR {
        throw SystemError()
      }
    }
  }

  // MARK: Waiting

  /// Waits until a read would not block, and says whether that happened in time.
  package func becomesReadable(within seconds: Double) -> Bool {
    Self.waitFor([self], seconds: seconds) == [true]
  }

  /// Waits for any of them, and says of each whether it is ready or has closed.
  ///
  /// A signal ends the wait early.
  package static func waitFor(
    _ descriptors: [Descriptor], events: Int32 = POLLIN, seconds: Double
  ) -> [Bool] {
    var requests = descriptors.map { pollfd(fd: $0.number, events: Int16(events), revents: 0) }
    let milliseconds = Int32(seconds * 1000)
    let readyCount = poll(&requests, nfds_t(requests.count), milliseconds)
    return requests.map { readyCount > 0 && $0.revents != 0 }
  }
}
