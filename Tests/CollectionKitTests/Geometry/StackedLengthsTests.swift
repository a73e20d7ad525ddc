import CollectionKit
import Testing

struct StackedLengthsTests {
  /// Every count up to two levels past a power of two, measured in an order that jumps about.
  @Test(arguments: 0...10)
  func itAgreesWithAnArrayAfterEachMeasurement(count: Int) {
    var stack = StackedLengths(count: count, estimate: 10)
    var lengths = Array(repeating: CGFloat(10), count: count)
    expectAgreement(stack, lengths)

    for step in 0..<2 * count {
      let row = step * 7 % count
      lengths[row] = CGFloat(1 + step * 13 % 30)
      stack.setLength(lengths[row], of: row)
      expectAgreement(stack, lengths)
    }
  }

  private func expectAgreement(_ stack: StackedLengths, _ lengths: [CGFloat]) {
    let starts = (0...lengths.count).map { lengths[..<$0].reduce(0, +) }
    #expect(lengths.indices.map { stack.length(of: $0) } == lengths)
    #expect(starts.indices.map { stack.start(of: $0) } == starts)
    #expect(stack.total == starts.last)

    for row in lengths.indices {
      let withSpares = max(0, row - 1)..<min(lengths.count, row + 2)
      #expect(stack.rows(from: starts[row], to: starts[row + 1] - 0.5) == withSpares)
    }
  }

  @Test func aBillionUnmeasuredRowsNeedNoStorage() {
    let stack = StackedLengths(count: 1_000_000_000, estimate: 2)
    #expect(stack.total == 2e9)
    #expect(stack.rows(from: 1e9, to: 1e9 + 1) == 499_999_999..<500_000_002)
  }
}
