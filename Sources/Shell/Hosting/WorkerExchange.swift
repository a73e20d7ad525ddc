import Platform
import Reports
import Simulation

/// Why a command gave no report. The worker is gone after each.
enum Mishap {
  case interrupted
  case timedOut(seconds: Double)
  case ended(Child.Ending)
}

/// All that the shell heard from a worker about one command.
struct WorkerExchange {
  enum Outcome {
    case report(Report)
    case mishap(Mishap)
  }

  let outcome: Outcome
  let output: WorkerOutput
  let progress: AuditProgress
}

/// How far a `check` or a `fuzz` has come, which is all that is left of it after a mishap.
struct AuditProgress {
  /// The commands of the scratch session that is running.
  private(set) var scratchCommands: [Command] = []
  private(set) var findings: [Diagnostic] = []

  mutating func record(_ progress: Services.Progress) {
    switch progress {
    case .restart: scratchCommands = []
    case .step(let command): scratchCommands.append(command)
    case .finding(let finding): findings.append(finding)
    case .replayed: break
    }
  }
}
