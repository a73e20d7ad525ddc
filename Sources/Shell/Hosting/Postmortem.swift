import Foundation
import LayoutLoader
import Platform
import Reports
import Simulation

/// Says why a worker gave no report: what happened, in which call, and at which of the user's lines.
struct Postmortem {
  let mishap: Worker.Mishap
  let output: WorkerOutput
  let sources: [SourceFile]
  let timeLimit: Double?

  private let lines: [Substring]
  /// The line on which the runtime said why it stopped.
  private let fatalLine: Substring?

  init(mishap: Worker.Mishap, output: WorkerOutput, sources: [SourceFile], timeLimit: Double?) {
    (self.mishap, self.output, self.sources, self.timeLimit) = (mishap, output, sources, timeLimit)
    // The message and the backtrace come last, after however much the layout printed.
    lines = output.lastWords.split(separator: "\n").suffix(200)
    fatalLine = lines.last { line in
      ["Fatal error", "Precondition failed", "Assertion failed", "Could not allocate"].contains { line.contains($0) }
    }
  }

  var diagnostic: Diagnostic {
    if case .interrupted = mishap { return .error(.interrupted, "stopped by Ctrl-C") }
    guard let call = output.lastCall else {
      return .error(.internalFailure, "the session's process ended unexpectedly: \(cause)")
    }

    // A backtrace names a file by its path, and a fatal error by its name alone.
    let backtrace: ArraySlice<Substring> = lines.drop { !$0.contains("*** ") }
    let place: SourcePlace? =
      backtrace.lazy.compactMap { SourcePlace(in: $0, among: sources.map(\.path)) }.first
      ?? sources.lazy.compactMap { file in
        fatalLine.flatMap { SourcePlace(in: $0, among: [Files.name(of: file.path)]) }?.moved(to: file.path)
      }.first
    let isTimeout: Bool = if case .timedOut = mishap { true } else { false }
    var diagnostic: Diagnostic = Diagnostic(
      .error, isTimeout ? .layoutTimeout : .layoutTrap,
      (place.map { $0.name + ": " } ?? "") + cause + ", "
        + (call.isEmpty ? "while the layout was being made" : "in \(call)"))
    diagnostic.marks = place?.mark(in: sources) ?? []
    if isTimeout { diagnostic.why = ["`set timeout SECONDS` allows more time."] }
    if cause.contains("Index out of range"), call.contains("Item(at") {
      diagnostic.why = ["A cache that was not rebuilt after an update is the usual cause. `check` looks for one."]
    }
    return diagnostic
  }

  /// What the layout printed in the fatal call, before the runtime spoke.
  var printed: String? {
    let own: [Substring] = Array(
      lines.prefix { $0 != fatalLine && !$0.contains("*** Signal") && !$0.hasPrefix("swift-runtime:") })
    return own.isEmpty ? nil : own.suffix(20).joined(separator: "\n")
  }

  private var cause: String {
    guard case .ended(let ending) = mishap else {
      return "the layout did not return within \((timeLimit ?? 0).exact) s"
    }
    if let fatalLine {
      let start: String.Index? = ["Fatal error", "Precondition failed", "Assertion failed"].compactMap {
        fatalLine.range(of: $0)?.lowerBound
      }.min()
      return fatalLine.contains("allocate")
        ? "it ran out of memory" : String(fatalLine[(start ?? fatalLine.startIndex)...].prefix(500))
    }
    if let failure = lines.lazy.compactMap({ line in
      line.range(of: "Swift runtime failure: ").map { line[$0.upperBound...] }
    }).first {
      return failure.components(separatedBy: " ***")[0].components(separatedBy: " in ")[0]
    }
    switch ending {
    case .exited(let status): return "it called exit(\(status))"
    case .signalled(SIGSEGV), .signalled(SIGBUS):
      let isDeep: Bool = lines.contains { $0.trimmingCharacters(in: .whitespaces) == "..." }
      return isDeep
        ? "the stack overflowed, as it does in an endless recursion"
        : "it touched bad memory, as an endless recursion can"
    case .signalled(SIGKILL): return "it was killed, perhaps for using too much memory"
    case .signalled(let number): return "it crashed (\(String(cString: strsignal(number))))"
    }
  }
}
