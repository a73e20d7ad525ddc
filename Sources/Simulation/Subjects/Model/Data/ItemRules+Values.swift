import CollectionKit
import Reports

extension SizeRule {
  /// The size of one item, in a view of the given size.
  func size(of serial: Int, in viewSize: PlainSize) -> PlainSize {
    switch self {
    case .exact(let size):
      return size.resolved(in: viewSize)
    case .random(let low, let high, let seed):
      var generator = SeededGenerator(seed: seed, serial: serial)
      let width = generator.draw(low...high)
      let height = generator.draw(low...high)
      return PlainSize(width: Double(width), height: Double(height))
    }
  }
}

extension TextRule {
  private static let sampleWordCounts: ClosedRange<Int> = 1...24
  private static let sampleWords: [Substring] =
    "the layout asks every cell how tall it would like to be and then moves all later rows down a little"
    .split(separator: " ")

  /// The text of one item.
  func text(of serial: Int) -> String {
    switch self {
    case .exact(let text):
      return text
    case .sample:
      let words = Self.sampleWords
      var generator = SeededGenerator(seed: 1, serial: serial)
      let first = generator.draw(0...words.count - 1)
      let count = generator.draw(Self.sampleWordCounts)
      return (first..<first + count).map { words[$0 % words.count] }.joined(separator: " ")
    }
  }
}
