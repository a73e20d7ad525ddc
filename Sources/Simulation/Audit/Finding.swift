import Reports

extension Diagnostic {
  /// A fault that an audit found in a layout. `evidence` says what was seen.
  static func finding(_ code: DiagnosticCode, _ evidence: String, cure: String? = nil) -> Diagnostic
  {
    let severity: Severity = code == .needlessInvalidation ? .warning : .error
    return Diagnostic(severity, code, evidence, why: cure.map { [$0] } ?? code.cure)
  }
}
