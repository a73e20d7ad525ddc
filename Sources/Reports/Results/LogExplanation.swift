/// What `explain` makes of a crash log.
package struct LogExplanation: Codable, Sendable {
  package let code: DiagnosticCode
  package let message: String
  package var happened: [String]
  package let causes: [String]
  /// What the script assumes that the log does not say.
  package var invented: [String] = []
  /// Commands that raise the same message.
  package var script: [String]?

  package init(code: DiagnosticCode, message: String, happened: [String], causes: [String]) {
    self.code = code
    self.message = message
    self.happened = happened
    self.causes = causes
  }
}
