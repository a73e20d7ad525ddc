import Platform
import Reports

/// A finished run of the compiler or of the source tool.
struct ProgramRun {
  /// The seconds after which a terminal shows that work is going on.
  private static let spinnerDelay: Double = 0.2
  private static let mostLinesQuoted: Int = 6

  let ending: Child.Ending
  /// Its standard output and standard error, as one.
  let output: String

  /// Runs the program to its end, and throws if Ctrl-C stops it.
  init(_ arguments: [String], showing activity: String) throws {
    let result = try Spinner.during(activity, after: Self.spinnerDelay) { try Child.run(arguments) }
    guard let result else { throw Diagnostic.error(.interrupted, "the compiler was stopped") }

    ending = result.ending
    output = result.output
  }

  var succeeded: Bool { ending == .exited(0) }

  /// The start of its output, which may go on to dump the program's whole state.
  var openingLines: String {
    output.split(separator: "\n").prefix(Self.mostLinesQuoted).joined(separator: "\n")
  }
}
