import Foundation
import Platform

/// A history that several shells share.
///
/// Each appends under a lock, and reads what has been added since it last looked. An entry is one
/// line of UTF-8, with `\n` for a newline and `\\` for a backslash. Other lines are skipped.
package struct HistoryFile {
  /// How many entries a shell keeps.
  package static let capacity: Int = 5000

  private static let entryByteLimit: Int = 64 << 10
  /// Past this size the file is cut to its newer half.
  private static let fileByteLimit: Int = 2 << 20

  private let path: String
  /// The size of the file when this shell last looked.
  private var seenSize: Int = 0

  package init(path: String) {
    self.path = path
  }

  /// Returns whether the entry was stored, and so will come back from `readNewEntries()`.
  package func append(_ entry: String) -> Bool {
    guard entry.utf8.count <= Self.entryByteLimit, let file = openLocked() else { return false }
    defer { file.release() }

    do {
      if file.size > Self.fileByteLimit {
        try Self.dropOlderHalf(of: file)
      } else {
        try Self.endLastLine(of: file)
      }
      try file.send(Self.escaped(entry) + "\n")
      return true
    } catch {
      return false
    }
  }

  /// The entries that any shell has added since the last call, oldest first.
  package mutating func readNewEntries() -> [String] {
    guard let file = openLocked() else { return [] }
    defer { file.release() }

    // A file that has shrunk was cut by another shell, and is read from its start.
    let size = file.size
    let firstUnseen = size < seenSize ? 0 : seenSize
    let start = max(firstUnseen, size - Self.fileByteLimit)
    guard let bytes = try? Self.bytes(of: file, from: start) else { return [] }

    seenSize = size
    let lines = bytes.split(separator: .newline).suffix(Self.capacity)
    return lines.compactMap(Self.entry(in:))
  }

  // MARK: The file

  /// Nil if there can be no history at that path. Releasing the descriptor unlocks the file.
  private func openLocked() -> Descriptor? {
    // Reading a pipe or a device might never end.
    guard !Files.exists(path) || Files.isRegular(path) else { return nil }

    let flags = O_RDWR | O_CREAT | O_APPEND
    guard let file = try? Descriptor(opening: path, flags: flags, mode: 0o600) else { return nil }

    flock(file.number, LOCK_EX)
    return file
  }

  private static func dropOlderHalf(of file: Descriptor) throws {
    let newerHalf = try bytes(of: file, from: file.size - fileByteLimit / 2)
    let wholeLines = newerHalf.drop { $0 != .newline }.dropFirst()

    guard ftruncate(file.number, 0) == 0 else { throw SystemError() }
    try wholeLines.withUnsafeBytes { try file.send($0) }
  }

  /// Ends a line whose writing was cut short, so that the next entry does not join it.
  private static func endLastLine(of file: Descriptor) throws {
    let size = file.size
    guard size > 0, try bytes(of: file, from: size - 1) != [.newline] else { return }

    try file.send("\n")
  }

  private static func bytes(of file: Descriptor, from offset: Int) throws -> [UInt8] {
    lseek(file.number, off_t(offset), SEEK_SET)
    return try file.readAll(limit: 2 * fileByteLimit)
  }

  // MARK: One entry

  private static func escaped(_ entry: String) -> String {
    entry
      .replacingOccurrences(of: #"\"#, with: #"\\"#)
      .replacingOccurrences(of: "\n", with: #"\n"#)
  }

  /// Nil if the line is damaged.
  private static func entry(in line: ArraySlice<UInt8>) -> String? {
    let hasControlBytes = line.contains { $0 < UInt8(ascii: " ") && $0 != UInt8(ascii: "\t") }
    guard !hasControlBytes, let text = String(bytes: line, encoding: .utf8) else { return nil }

    // The escaped backslashes are set aside first, so that `\\n` is not read as a newline.
    let pieces = text.components(separatedBy: #"\\"#)
    return pieces.map { $0.replacingOccurrences(of: #"\n"#, with: "\n") }.joined(separator: #"\"#)
  }
}

extension Descriptor {
  fileprivate var size: Int {
    var status = stat()
    return fstat(number, &status) == 0 ? Int(status.st_size) : 0
  }
}
