import CollectionKit
import Testing

struct DerivationTests {
  @Test func aSubclassPutsItsOwnStepsFirst() {
    let frame = CGRect(x: 1, y: 2, width: 3, height: 4)
    var inherited = Derivation(frame: frame, ["sum"])
    inherited.add("rule", .recorded)

    let derivation = inherited.preceded(by: ["own"])
    #expect(derivation.steps.map(\.text) == ["own", "sum", "rule"])
    #expect(derivation.steps.map(\.evidence) == [nil, nil, .recorded])
    #expect(derivation.frame == frame)
  }
}
