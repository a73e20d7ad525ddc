import LayoutLoader
import Platform
import Reports
import Simulation

/// Runs a session in this process, or in a worker once it has to be possible to stop it or to outlive it.
@MainActor
final class SessionHost {
  /// How many workers may die to shrink a fuzzed sequence that traps.
  private static let shrinkAttempts: Int = 40

  private var local: Session?
  private var worker: Worker?
  /// A copy of the worker's, to start the next one from.
  private var journal: Journal = Journal()
  private var timeLimit: Double = 10
  private var runsUserCode: Bool = false
  /// The files that have been loaded, newest first, for pointing at a line.
  var sources: [SourceFile] = []

  init(usesWorker: Bool) { local = usesWorker ? nil : Session() }

  func close() { worker?.stop() }

  func startOver() {
    close()
    (local, journal, timeLimit, runsUserCode) = (local.map { _ in Session() }, Journal(), 10, false)
  }

  func run(_ request: Request) -> Report {
    if request.command.loadsCode {
      (journal, local, runsUserCode) = (local?.journal ?? journal, nil, true)
    }
    var report: Report = Spinner.during("working") { local?.run(request) ?? runInWorker(request) }
    timeLimit = report.timeLimit ?? timeLimit
    if local == nil, let change = report.journalChange { journal.apply(change) }
    report.timeLimit = nil
    return report
  }

  private func exchange(_ request: Request) throws -> Worker.Exchange {
    let worker: Worker = try worker.flatMap { $0.isAlive ? $0 : nil } ?? Worker(journal: journal)
    self.worker = worker
    return worker.run(request, timeLimit: runsUserCode ? timeLimit : nil)
  }

  private func runInWorker(_ request: Request) -> Report {
    do {
      let exchange: Worker.Exchange = try exchange(request)
      guard var report = exchange.report else { return self.report(on: exchange, of: request.command) }
      exchange.output.attach(to: &report)
      return report
    } catch {
      return Report(diagnostics: [.error(.internalFailure, "a worker process could not be started: \(error)")])
    }
  }

  private func report(on exchange: Worker.Exchange, of command: Command) -> Report {
    let postmortem: Postmortem = Postmortem(
      mishap: exchange.mishap ?? .interrupted, output: exchange.output, sources: sources, timeLimit: timeLimit)
    var diagnostic: Diagnostic = postmortem.diagnostic
    var report: Report = Report()
    if diagnostic.code == .layoutTrap, case .look(.fuzz) = command {
      let script: [Command] = exchange.scratch.shrunk(attempts: Self.shrinkAttempts) { candidate in
        guard !Terminal.isInterrupted, case .ended = try? self.exchange(Request(.look(.trial(candidate)))).mishap else {
          return false
        }
        return true
      }
      report.answer = .audit(
        summary: "Fuzzing made the layout trap. Shrunk to \(script.count.counting("command")), and a check:",
        script: script.flatMap(\.lines) + ["check"])
    } else if !exchange.scratch.isEmpty, diagnostic.code != .interrupted {
      diagnostic.script = exchange.scratch.flatMap(\.lines)
    }
    report.diagnostics = exchange.findings + [diagnostic]
    report.printed = exchange.scratch.isEmpty && exchange.output.lastCall != nil ? postmortem.printed : nil
    report.wasRefused = !command.isLook
    return report
  }
}
