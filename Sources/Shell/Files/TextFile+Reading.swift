import Platform
import Reports

extension TextFile {
  /// Reads a user's file, or throws a diagnostic that says why it cannot.
  ///
  /// `typedName` is the word of a command that names the file, which the diagnostic then points at.
  static func read(_ path: String, typedAs typedName: String? = nil) throws -> TextFile {
    do {
      return try TextFile(path: path, limit: Limits.fileBytes)
    } catch {
      var diagnostic = Diagnostic(reading: typedName ?? path, error: error)
      diagnostic.subject = typedName
      throw diagnostic
    }
  }
}

extension Diagnostic {
  init(reading name: String, error: any Error) {
    let code: DiagnosticCode = error is SizeLimitError ? .limit : .file
    self.init(.error, code, "cannot read \(name.abridgedPath): \(error)")
  }
}

extension String {
  private static let longestWholePath: Int = 400

  /// A path for a message. It is whole unless it is too long to be meant.
  var abridgedPath: String { utf8.count > Self.longestWholePath ? abridged : self }
}
