import TestSupport
import Testing

@testable import Simulation

@MainActor
struct ModelTests {
  @Test func aSerialListBehavesLikeAnArray() {
    var generator = SeededGenerator(seed: 5)
    var list = SerialList(0..<600)
    var array = Array(0..<600)

    for serial in 1000..<3500 {
      let position = generator.draw(0...array.count - 1)
      if generator.draw(0...2) == 0 {
        #expect(list.remove(at: position) == array.remove(at: position))
      } else {
        list.insert(serial, at: position)
        array.insert(serial, at: position)
      }
    }

    #expect(list.serials == array)
    #expect(array.indices.map { list[$0] } == array)
    #expect(list.position(of: array[700]) == 700)
  }

  @Test func newIdsPassOverThoseThatAreTaken() {
    #expect(Desk("data names B x; add 2; move x 0.0").ids == [["x", "B", "A", "C"]])
  }

  /// Ids count as a spreadsheet's columns do, where the thousandth is ALL.
  @Test func idsGoOnPastZ() {
    #expect(Desk("data 1000").ids[0].last == "ALL")
  }

  @Test func aSizeForAllCoversOnlyTheItemsThatWereThere() {
    let desk = Desk("data 1; size all 80x80; add; insert 0.0 N")
    #expect(desk.elements().map(\.frame.width) == [50, 80, 50])
  }

  @Test(arguments: [
    "data 9999999 2", "add 2000000", "resize 1e9x1e9; data 200000",
    "data 9000; set itemSize 300x1e6",
  ])
  func aLimitIsRefusedByName(commands: String) {
    #expect(Desk().attempt(commands).codes == ["limit"])
  }
}
