import Foundation
import Platform
import Testing

struct ChildTests {
  @Test func bothOutputsAndTheStatusComeBack() throws {
    let result = try Child.run(["/bin/sh", "-c", "echo out; echo error >&2; cat; exit 3"])

    #expect(result?.output == "out\nerror\n")
    #expect(result?.ending == .exited(3))
  }

  @Test func aSignalIsToldFromAStatus() throws {
    #expect(try Child.run(["/bin/sh", "-c", "kill -TERM $$"])?.ending == .signalled(SIGTERM))
  }

  @Test func aProgramThatIsNotThereIsAnError() {
    #expect(throws: SystemError.self) { try Child.run(["/no/such/program"]) }
  }

  @Test func finishingEndsAllThatTheChildStarted() throws {
    let pipe = try Descriptor.makePipe()
    defer { pipe.reading.release() }

    let child = try Child(
      ["/bin/sh", "-c", "sleep 600 & echo $WORD; wait"], environment: ["WORD": "started"],
      descriptors: [pipe.writing])
    pipe.writing.release()

    #expect(try pipe.reading.readSome() == Array("started\n".utf8))
    #expect(!child.hasEnded)
    #expect(child.finish() == .signalled(SIGKILL))

    // The pipe closes only when `sleep` has gone too.
    try #require(pipe.reading.becomesReadable(within: 60))
    #expect(try pipe.reading.readSome() == [])
  }

  @Test func aProgramIsFoundOnThePath() {
    #expect(Locations.program(named: "sh")?.hasSuffix("/sh") == true)
    #expect(Locations.program(named: ".") == nil)
  }
}
