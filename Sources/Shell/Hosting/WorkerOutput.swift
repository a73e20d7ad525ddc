import CollectionKit
import Reports
import Simulation

/// What a worker wrote during one command, sorted by the call that was being made.
struct WorkerOutput {
  /// A layout can print without end, so only this much of the start and of the end is kept.
  private static let capacity: Int = 64 << 10

  private var printed: [Int: [UInt8]] = [:]
  private var keptCount: Int = 0
  private var tail: [UInt8] = []
  private var markerLine: [UInt8]?
  private var tag: Int = WorkerChannel.untraced
  /// The last call that the view began. It is empty while the layout is being made.
  private(set) var lastCall: String?

  /// The end of what was written since that call began, which holds the message and the backtrace of a crash.
  var lastWords: String { String(decoding: tail, as: UTF8.self) }

  mutating func append(_ bytes: [UInt8]) {
    var rest: ArraySlice<UInt8> = bytes[...]
    while !rest.isEmpty {
      let piece: ArraySlice<UInt8> = rest.prefix { $0 != (markerLine == nil ? WorkerChannel.marker : 10) }
      let isEnded: Bool = piece.count < rest.count
      rest = rest.dropFirst(piece.count + 1)
      if markerLine == nil {
        keep(piece)
        if isEnded { markerLine = [] }
      } else {
        markerLine? += piece.prefix(1000)
        if isEnded { beginCall() }
      }
    }
  }

  private mutating func keep(_ text: ArraySlice<UInt8>) {
    guard !text.isEmpty else { return }
    tail += text
    if tail.count > 2 * Self.capacity { tail.removeFirst(tail.count - Self.capacity) }
    // Before the first call no layout has run, so that is the runtime speaking.
    guard lastCall != nil, tag != WorkerChannel.silent, keptCount < Self.capacity else { return }
    printed[tag, default: []] += text.prefix(Self.capacity - keptCount)
    keptCount += text.count
  }

  private mutating func beginCall() {
    let words: [Substring] = String(decoding: markerLine ?? [], as: UTF8.self).split(
      separator: " ", maxSplits: 1, omittingEmptySubsequences: false)
    markerLine = nil
    guard words.count == 2, let number = Int(words[0]) else { return }
    (tag, lastCall, tail) = (number, String(words[1]), [])
  }

  func attach(to report: inout Report) {
    var remaining: [Int: [UInt8]] = printed
    for index in report.calls.indices where !remaining.isEmpty {
      report.calls[index].printed = remaining.removeValue(forKey: report.calls[index].number).map {
        String(decoding: $0, as: UTF8.self)
      }
    }
    if !remaining.isEmpty {
      report.printed = String(decoding: remaining.sorted { $0.key < $1.key }.flatMap(\.value), as: UTF8.self)
    }
  }
}
