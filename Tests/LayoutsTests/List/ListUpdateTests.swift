import CollectionKit
import Reports
import TestSupport
import Testing

/// Each row is measured once and then left off screen, where only the layout knows its height.
@MainActor
struct ListUpdateTests {
  private nonisolated static let paths = ["1.0", "1.1", "1.2", "2.0", "2.1", "3.0"]

  @Test(arguments: paths, ["delete", "insert"])
  func heightsFollowTheirRowsThroughOneUpdate(path: String, verb: String) {
    expectHeightsToFollow(through: "\(verb) \(path)")
  }

  @Test(arguments: paths, paths)
  func heightsFollowTheirRowsThroughAMove(source: String, destination: String) {
    expectHeightsToFollow(through: "move \(source) \(destination)")
  }

  @Test(arguments: [
    "delete section 1", "insert section 1", "move section 1 3", "move section 3 1",
    "batch; delete 1.0; delete 1.2; insert 1.0; insert 1.1; end",
    "batch; delete section 1; insert 1.0; delete 2.1; end",
    "batch; insert section 1; move 1.2 3.0; delete 2.0; end",
    "batch; move section 1 2; delete 1.1; insert 2.0; end",
  ])
  func heightsFollowTheirRowsThroughABatch(batch: String) {
    expectHeightsToFollow(through: batch)
  }

  // On later systems, the view drops the reload of an item that has no cell.
  @Test(arguments: [("set ios 15; reload 1.1", ["C"]), ("reload section 2", ["E", "F"])])
  func aReloadedRowGoesBackToTheEstimate(update: String, reloaded: [String]) {
    expectHeightsToFollow(through: update, forgetting: reloaded)
  }

  private func expectHeightsToFollow(through update: String, forgetting forgotten: [String] = []) {
    let desk = Desk("data 1 3 2 1; layout list")
    var heights: [String: CGFloat] = [:]
    for (index, id) in desk.ids.joined().enumerated() {
      heights[id] = CGFloat(50 + index)
      desk.run("size \(id) 100x\(50 + index)")
    }
    desk.run("resize 375x10")
    for id in forgotten { heights[id] = nil }

    #expect(desk.run(update).isOK)
    #expect(desk.cellFrames.map(\.height) == desk.ids.joined().map { heights[$0] ?? 44 })
  }
}
