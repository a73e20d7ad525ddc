import Rendering
import Reports
import TestSupport
import Testing

@testable import Simulation

@MainActor
struct SessionTests {
  @Test(arguments: Fuzzing.seeds)
  func aFuzzedSessionEndsLikeAFreshRunOfItsJournal(seed: Int) {
    var generator = SeededGenerator(seed: seed)
    var failures = 0
    for _ in 0..<12 {
      let desk = Desk("data 6 3")
      var typed: [String] = []
      for _ in 0..<30 {
        let command = generator.pick(Fuzzing.commands)
        typed.append(generator.draw(0...2) == 0 ? Fuzzing.mutate(command, using: &generator) : command)
        let report = desk.attempt(typed.last!)
        if !report.isOK { failures += 1 }
        #expect(
          ReportText(style: Style(), detail: .full).lines(for: report, source: typed.suffix(1)).allSatisfy {
            !$0.plainText.contains("\u{1B}")
          })
      }
      let fresh = Desk(desk.session.journal.commands.flatMap(\.lines).joined(separator: "\n"))
      for look in ["state", "items", "visible", "cells", "stats"] {
        #expect(desk.text(look) == fresh.text(look), "\(look) after \(typed)")
      }
    }
    #expect(failures > 50)
  }

  @Test func aSerialListBehavesLikeAnArray() {
    var generator = SeededGenerator(seed: 5)
    var (list, array) = (SerialList(0..<600), Array(0..<600))
    for serial in 1000..<3500 {
      let position = generator.draw(0...array.count - 1)
      if generator.draw(0...2) == 0 {
        #expect(list.remove(at: position) == array.remove(at: position))
      } else {
        list.insert(serial, at: position)
        array.insert(serial, at: position)
      }
    }
    #expect(
      list.serials == array && array.indices.allSatisfy { list[$0] == array[$0] }
        && list.position(of: array[700]) == 700)
  }

  @Test func idsStayWithTheirItemsAndNeverRepeat() {
    #expect(Desk("data names B x; add 2; move x 0.0").ids == [["x", "B", "A", "C"]])
    #expect(Desk("data 1000").ids[0].last == "ALL" && Desk("data 2").run("insert 0.0 B").codes == ["duplicate-id"])
    #expect(Desk("data 1; size all 80x80; add; insert 0.0 N").elements().map(\.frame.width) == [50, 80, 50])
  }

  @Test(arguments: ["data 9999999 2", "add 2000000", "resize 1e9x1e9; data 200000", "data 9000; set itemSize 300x1e6"])
  func aLimitIsRefusedByName(commands: String) {
    #expect(Desk().attempt(commands).codes == ["limit"])
  }

  @Test func undoRedoAndResetTravelThroughTheJournal() {
    let desk = Desk("data 3; delete B")
    desk.attempt("delete 0.9; visible; undo")
    #expect(desk.ids == [["A", "B", "C"]] && desk.run("redo; reset").isOK && desk.ids == [[]])
    #expect(desk.run("undo").isOK && desk.ids == [["A", "C"]])
  }
}
