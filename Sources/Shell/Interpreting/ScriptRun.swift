import Language
import Platform
import Rendering
import Reports
import Simulation

/// Runs statements away from the prompt, where the first failure that nothing expects stops the run.
@MainActor
final class ScriptRun {
  private let interpreter: Interpreter
  private let origin: Origin
  private let echoes: Bool
  private var confirmedFailure: Int?
  /// A failure that the next statement may yet turn out to expect.
  private var pendingFailure: (line: Int, canBeExpected: Bool)?
  private(set) var hasStopped: Bool = false

  init(interpreter: Interpreter, origin: Origin, echoes: Bool) {
    self.interpreter = interpreter
    self.origin = origin
    self.echoes = echoes
  }

  var firstFailedLine: Int? { confirmedFailure ?? pendingFailure?.line }
  var exitStatus: Int32 { firstFailedLine == nil ? 0 : 1 }

  func run(_ transcript: Transcript) {
    for step in transcript.steps where !hasStopped {
      run(step.statement, after: step.commentary)
      if step.recordsFailure { excuseFailure() }
    }
  }

  func excuseFailure() { pendingFailure = nil }

  func run(_ statement: Statement, after commentary: [String] = []) {
    if let pending = pendingFailure, !(pending.canBeExpected && statement.isExpectation) {
      confirmedFailure = confirmedFailure ?? pending.line
      hasStopped = !interpreter.options.keepsGoing
    }
    guard !hasStopped else { return }
    if echoes {
      interpreter.presenter.write(commentary.map { Line($0, .dim) })
      interpreter.presenter.echo(statement)
    }
    let report: Report = interpreter.run(statement, from: origin)
    // One `expect` does not excuse another. In a lesson, getting things wrong is part of the work.
    let isLearner: Bool = origin.file == nil && interpreter.tutor.isTeaching
    pendingFailure = report.isOK || isLearner ? nil : (statement.line, !statement.isExpectation)
    if origin.file == nil { interpreter.tutor.follow(statement) }
    hasStopped = interpreter.hasQuit || Terminal.isInterrupted
  }
}
