import BatchUpdates
import Reports

/// The serial numbers of a section's items, as runs of consecutive integers.
///
/// A million fresh items are one run. Runs are kept in chunks, so that an edit, and the copy that a snapshot of the
/// model forces, touch one chunk and not the whole list.
struct SerialList: Sendable {
  private static let chunkLimit: Int = 128

  private var chunks: [[Range<Int>]] = []
  /// The position just past each chunk.
  private var ends: [Int] = []

  init(_ run: Range<Int> = 0..<0) { append(run) }

  init(serials: some Sequence<Int>) {
    for serial in serials { append(serial..<serial + 1) }
  }

  var count: Int { ends.last ?? 0 }
  var runs: FlattenSequence<[[Range<Int>]]> { chunks.joined() }
  var serials: [Int] { Array(runs.joined()) }

  /// - Complexity: O(log n)
  subscript(position: Int) -> Int {
    let (chunk, run, offset): (Int, Int, Int) = locate(position)
    return chunks[chunk][run].lowerBound + offset
  }

  /// - Complexity: O(r) for r runs.
  func position(of serial: Int) -> Int? {
    var start: Int = 0
    for run in runs {
      if run.contains(serial) { return start + serial - run.lowerBound }
      start += run.count
    }
    return nil
  }

  mutating func append(_ run: Range<Int>) {
    guard !run.isEmpty else { return }
    if let last = chunks.last?.last, last.upperBound == run.lowerBound {
      chunks[chunks.count - 1][chunks[chunks.count - 1].count - 1] = last.lowerBound..<run.upperBound
    } else if chunks.last?.count ?? .max < Self.chunkLimit {
      chunks[chunks.count - 1].append(run)
    } else {
      chunks.append([run])
      ends.append(count)
    }
    ends[ends.count - 1] += run.count
  }

  mutating func insert(_ serial: Int, at position: Int) {
    guard position < count else { return append(serial..<serial + 1) }
    let (chunk, index, offset): (Int, Int, Int) = locate(position)
    let run: Range<Int> = chunks[chunk][index]
    if offset == 0, index > 0, chunks[chunk][index - 1].upperBound == serial {
      chunks[chunk][index - 1] = chunks[chunk][index - 1].lowerBound..<serial + 1
      return resize(chunk, by: 1)
    }
    let split: Int = run.lowerBound + offset
    replace(chunk, index, with: [run.lowerBound..<split, serial..<serial + 1, split..<run.upperBound], growth: 1)
  }

  @discardableResult
  mutating func remove(at position: Int) -> Int {
    let (chunk, index, offset): (Int, Int, Int) = locate(position)
    let run: Range<Int> = chunks[chunk][index]
    let serial: Int = run.lowerBound + offset
    replace(chunk, index, with: [run.lowerBound..<serial, serial + 1..<run.upperBound], growth: -1)
    return serial
  }

  func prefix(_ length: Int) -> SerialList {
    var list: SerialList = SerialList()
    for run in runs where list.count < length { list.append(run.prefix(length - list.count)) }
    return list
  }

  private func locate(_ position: Int) -> (chunk: Int, run: Int, offset: Int) {
    let chunk: Int = ends.indices.partitionPoint { ends[$0] > position }
    let runs: [Range<Int>] = chunks[chunk]
    var (index, offset): (Int, Int) = (0, position - (chunk == 0 ? 0 : ends[chunk - 1]))
    while offset >= runs[index].count {
      offset -= runs[index].count
      index += 1
    }
    return (chunk, index, offset)
  }

  private mutating func resize(_ chunk: Int, by growth: Int) {
    for later in chunk..<ends.count { ends[later] &+= growth }
  }

  private mutating func replace(_ chunk: Int, _ index: Int, with pieces: [Range<Int>], growth: Int) {
    chunks[chunk].replaceSubrange(index...index, with: pieces.filter { !$0.isEmpty })
    resize(chunk, by: growth)
    if chunks[chunk].isEmpty {
      chunks.remove(at: chunk)
      ends.remove(at: chunk)
    } else if chunks[chunk].count > Self.chunkLimit {
      let tail: [Range<Int>] = Array(chunks[chunk].suffix(Self.chunkLimit / 2))
      chunks[chunk].removeLast(tail.count)
      chunks.insert(tail, at: chunk + 1)
      ends.insert(ends[chunk] - tail.reduce(0) { $0 + $1.count }, at: chunk)
    }
  }
}
