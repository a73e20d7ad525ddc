import BatchUpdates
import Reports
import Testing

struct DiagnosticCodeTests {
  @Test(arguments: IssueCode.allCases)
  func everyCodeOfTheViewKeepsItsName(code: IssueCode) {
    #expect(DiagnosticCode(code).rawValue == code.rawValue)
  }

  @Test(arguments: Hazard.Kind.allCases)
  func everyHazardKeepsItsName(hazard: Hazard.Kind) {
    #expect(DiagnosticCode(hazard).rawValue == hazard.rawValue)
  }

  @Test(arguments: DiagnosticCode.allCases)
  func everyCodeHasOneEntryInTheGlossary(code: DiagnosticCode) {
    #expect(Glossary.entries.count { $0.code == code } == 1)
    #expect(Glossary.entry(named: code.rawValue)?.code == code)
  }

  @Test func aWordThatIsNoCodeHasNoEntry() {
    #expect(Glossary.entry(named: "stale") == nil)
  }

  @Test func anErrorThatIsNoDiagnosticIsTheShellsOwnFault() {
    #expect(Diagnostic(thrown: CancellationError()).code == .internalFailure)
  }
}
