import LayoutLoader
import Reports

extension Report {
  /// A report of one diagnostic and nothing else.
  init(_ diagnostic: Diagnostic) {
    self.init(diagnostics: [diagnostic])
  }

  /// A report of what the shell threw while it was working with files.
  init(failure error: any Error) {
    if let failure = error as? LayoutCompiler.Failure {
      self.init(diagnostics: failure.diagnostics)
    } else {
      self.init(error as? Diagnostic ?? .error(.file, "\(error)"))
    }
  }

  func hasDiagnostic(_ code: DiagnosticCode) -> Bool {
    diagnostics.contains { $0.code == code }
  }
}
