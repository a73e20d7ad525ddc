/// One of the user's files.
package struct SourceFile: Codable, Equatable, Sendable {
  /// Absolute, as it appears in the compiler's messages and in a backtrace.
  package let path: String
  /// With `\n` between lines.
  package let text: String

  package init(path: String, text: String) {
    self.path = path
    self.text = text
  }
}
