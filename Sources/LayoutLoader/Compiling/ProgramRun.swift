import Platform
import Reports

/// A finished run of the compiler or of the source tool.
struct ProgramRun {
  /// The seconds after which a terminal shows that work is going on.
  private static let spinnerDelay: Double = 0.2

  let succeeded: Bool
  /// Its standard output and standard error, as one.
  let output: String

  /// Runs the program to its end, and throws if Ctrl-C stops it.
  init(_ arguments: [String], showing activity: String) throws {
    let result = try Spinner.during(activity, after: Self.spinnerDelay) { try Child.run(arguments) }
    guard let result else { throw Diagnostic.error(.interrupted, "the compiler was stopped") }

    succeeded = result.ending == .exited(0)
    output = result.output
  }
}

extension String {
  /// The start of a program's output, which may go on to dump its whole state.
  var openingLines: String {
    let mostLines = 6
    return split(separator: "\n").prefix(mostLines).joined(separator: "\n")
  }
}
