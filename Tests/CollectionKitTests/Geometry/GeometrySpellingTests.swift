import CollectionKit
import Testing

struct GeometrySpellingTests {
  @Test(arguments: [
    (3.0, "3"), (3.5, "3.5"), (3.05, "3.05"), (3.14159, "3.14"), (0.999, "1"), (-0.25, "-0.25"),
    (-0.001, "0"), (1e20, "1e+20"), (.infinity, "inf"), (.nan, "nan"),
  ])
  func aNumberHasAtMostTwoDecimals(number: Double, spelled: String) {
    #expect(CGFloat(number).spelled == spelled)
  }

  @Test func everyHundredthReadsBackAsItself() {
    let numbers = (-250...250).map { Double($0) / 100 }
    #expect(numbers.map { Double(CGFloat($0).spelled) } == numbers)
  }

  @Test func aNounAgreesWithItsCount() {
    #expect([0, 1, 2].map { $0.counting("item") } == ["0 items", "1 item", "2 items"])
    #expect(2.counting("batch", plural: "batches") == "2 batches")
  }
}
