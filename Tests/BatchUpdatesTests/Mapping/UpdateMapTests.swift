import BatchUpdates
import Testing

struct UpdateMapTests {
  // Sections A B C become new, C, B. B loses its first item, and its second goes to the top of C.
  private let map = judge(
    [
      .delete(section(0)), .insert(section(0)), .move(section(2), to: section(1)),
      .delete(item(1, 0)),
      .move(item(1, 1), to: item(1, 0)),
    ], from: [1, 3, 1], to: [4, 2, 1]
  ).plan.map

  @Test func whatIsDeletedHasNoDestination() {
    #expect(map.destination(of: section(0)) == nil)
    #expect(map.destination(of: item(0, 0)) == nil)
    #expect(map.destination(of: item(1, 0)) == nil)
  }

  @Test func whatMovesGoesWhereItWasSent() {
    #expect(map.destination(of: section(2)) == section(1))
    #expect(map.destination(of: item(1, 1)) == item(1, 0))
  }

  @Test func theRestShiftsAroundIt() {
    #expect(map.destination(of: section(1)) == section(2))
    #expect(map.destination(of: item(1, 2)) == item(2, 0))
    #expect(map.destination(of: item(2, 0)) == item(1, 1))
  }

  @Test func theInverseLeadsBack() {
    #expect(map.inverse.destination(of: item(2, 0)) == item(1, 2))
    #expect(map.inverse.destination(of: item(1, 0)) == item(1, 1))
    #expect(map.inverse.destination(of: item(0, 3)) == nil)
  }
}
