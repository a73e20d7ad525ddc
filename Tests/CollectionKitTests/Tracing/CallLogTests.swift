import Testing

@testable import CollectionKit

@MainActor
struct CallLogTests {
  private let log = CallLog()

  /// Each call as its depth, short name and count.
  private func outline(_ body: () -> Void) -> [String] {
    log.collect(during: body).calls.map { "\($0.depth) \($0.method.shortName) x\($0.count)" }
  }

  @Test func callsAtTheTopLevelStayApart() {
    let outline = outline {
      log.record(.prepare) {}
      log.record(.prepare) {}
    }
    #expect(outline == ["0 prepare x1", "0 prepare x1"])
  }

  @Test func callsInALoopAreFoldedWithTheCallsThatTheyEnclose() {
    let outline = outline {
      log.folding {
        for item in 0..<1000 {
          log.record(.cellForItem) { log.record(item < 10 ? .cellInit : .prepareForReuse) {} }
          log.record(.willDisplay) {}
        }
      }
    }
    #expect(
      outline == [
        "0 cellForItemAt x1000", "1 init x10", "1 prepareForReuse x990", "0 willDisplay x1000",
      ])
  }

  @Test(arguments: [([4, 4, 4], TraceValue.count(4)), ([4, 5, 4], nil)])
  func aRunKeepsItsFirstArgumentsAndAnAgreedResult(answers: [Int], result: TraceValue?) {
    let calls = log.collect {
      log.folding {
        for (section, answer) in answers.enumerated() {
          log.record(.numberOfItems, [.count(section)], result: TraceValue.count) { answer }
        }
      }
    }.calls
    #expect(calls.map(\.arguments) == [[.count(0)]])
    #expect(calls.map(\.result) == [result])
  }

  @Test func aCallThatWasNotAnsweredLeavesNoTrace() {
    let calls = log.collect {
      log.record(.prepare) {
        for section in 0..<4 {
          _ = log.recordIfAnswered(.headerSize, [.count(section)]) { Int?.none }
          _ = log.recordIfAnswered(.lineSpacing, [.count(section)]) {
            section.isMultiple(of: 2) ? nil : section
          }
        }
      }
    }.calls
    #expect(calls.map(\.method) == [.prepare, .lineSpacing])
    #expect(calls.last?.count == 2)
    #expect(calls.last?.arguments == [.count(1)])
  }

  @Test func aCallIsRecordedOnceWhoeverRecordsIt() {
    let outline = outline {
      log.record(.numberOfItems) { log.recordOnArrival(.numberOfItems) {} }
      log.record(.prepare) { log.recordOnArrival(.numberOfItems) {} }
    }
    #expect(
      outline == ["0 numberOfItemsInSection x1", "0 prepare x1", "1 numberOfItemsInSection x1"])
  }

  @Test func nothingIsKeptFromOutsideACollection() {
    log.record(.prepare) {}
    let outline = outline {
      log.withoutRecording { log.record(.elementsInRect) {} }
      log.record(.contentSize) {}
    }
    #expect(outline == ["0 collectionViewContentSize x1"])
  }
}
