import TestSupport
import Testing

@testable import Shell

struct UnifiedDiffTests {
  private let old = (1...30).map(String.init)

  /// The system's `diff` is the reference. Distinct lines leave only one shortest difference.
  @Test(arguments: [[0], [29], [10, 11], [5, 12], [5, 13], [0, 14, 29]])
  func itPrintsWhatDiffPrints(changedIndices: [Int]) throws {
    var new = old
    for index in changedIndices.reversed() {
      new.replaceSubrange(index...index, with: ["a\(index)", "b\(index)"])
    }
    let sandbox = try Sandbox(files: ["old": old.asText, "new": new.asText])

    let expected = try sandbox.shell("diff -u old new").lines.dropFirst(2)
    #expect(UnifiedDiff(old: old, new: new).lines(path: "a").dropFirst(2) == expected)
  }

  @Test func aHugeChangeIsOneReplacement() {
    let middle = (0..<3000).map(String.init)
    let lines = UnifiedDiff(old: ["a"] + middle + ["b"], new: ["c"] + middle + ["d"]).lines(
      path: "a")

    #expect(lines[2] == "@@ -1,3002 +1,3002 @@")
    #expect(lines.count == 3 + 2 * 3002)
  }
}
