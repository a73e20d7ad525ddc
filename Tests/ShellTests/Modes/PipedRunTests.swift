import TestSupport
import Testing

struct PipedRunTests {
  @Test func aTranscriptsOutputIsPassedOverAndExcusesItsFailure() throws {
    let outcome = try Sandbox().pipe(["cvsh> x", "error: so it was", "cvsh> data 1", "cvsh> items"])

    #expect(outcome.status == 0)
    #expect(outcome.lines.last == "  0: A")
  }

  @Test func theFirstFailureStopsTheRun() throws {
    let outcome = try Sandbox().pipe(["x", "data 1"])

    #expect(outcome.status == 1)
    #expect(!outcome.output.contains("prepare()"))
  }

  @Test func aBlockThatIsNeverClosedFails() throws {
    #expect(try Sandbox().pipe(["batch", "add"]).output.contains("has no `end`"))
  }

  @Test func eachCommandIsAnsweredBeforeTheNextArrives() throws {
    let line = "{ echo 'save first'; until [ -e first ]; do sleep 0.05; done; echo trace; } | cvsh"
    #expect(try Sandbox().shell(line).lines.last == "The trace is brief.")
  }

  @Test func aLineThatIsTooLongIsRefusedOnceAndSkipped() throws {
    let input = #"{ head -c 17000000 /dev/zero | tr '\0' a; printf '\ntrace'; }"#
    let outcome = try Sandbox().shell("\(input) | cvsh --keep-going")

    #expect(outcome.output.ranges(of: "error:").count == 1)
    #expect(outcome.output.contains("16 MiB"))
    #expect(outcome.lines.last == "The trace is brief.")
  }
}
