import BatchUpdates
import Reports
import Testing

struct ReferenceTests {
  /// Every subset of two sections of three items.
  @Test(arguments: 0..<64)
  func runsHoldTheSamePathsInAsFewPiecesAsTheyCan(bits: Int) {
    let paths = (0..<6).filter { bits >> $0 & 1 == 1 }.map { ItemPath($0 / 3, $0 % 3) }
    let runs = [Reference](runsOf: paths)

    let expanded = runs.flatMap { run -> [ItemPath] in
      switch run {
      case .path(let path): [path]
      case .range(let first, let last): (first.item...last.item).map { ItemPath(first.section, $0) }
      case .id, .section: []
      }
    }
    #expect(expanded == paths)
    #expect(runs.count == paths.count { !paths.contains(ItemPath($0.section, $0.item - 1)) })
  }

  @Test func neighbouringSectionsJoin() {
    let sections = [0, 1, 3].map { ItemPath(section: $0) }
    #expect(
      [Reference](runsOf: sections) == [.range(sections[0], sections[1]), .path(sections[2])])
  }
}
