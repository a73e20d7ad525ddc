import Language
import Platform
import Reports

/// Runs statements away from the prompt, where the first unexpected failure stops the run.
@MainActor
final class ScriptRun {
  private let interpreter: Interpreter
  private let origin: Origin
  private let echoes: Bool

  /// The first failed statement that nothing excused.
  private var firstFailure: Statement?
  /// The last statement, if it failed. What comes next may yet excuse it.
  private var pendingFailure: Statement?
  private(set) var hasStopped: Bool = false

  init(interpreter: Interpreter, origin: Origin, echoes: Bool) {
    self.interpreter = interpreter
    self.origin = origin
    self.echoes = echoes
  }

  var firstFailedLine: Int? { (firstFailure ?? pendingFailure)?.line }
  var exitStatus: ExitStatus { firstFailedLine == nil ? .success : .failure }

  func run(_ transcript: Transcript) {
    for step in transcript.steps where !hasStopped {
      run(step.statement, below: step.commentary)
      if step.recordsFailure { excuseFailure() }
    }
  }

  func run(_ statement: Statement, below commentary: [String] = []) {
    judgePendingFailure(before: statement)
    guard !hasStopped else { return }

    if echoes { interpreter.presenter.echo(statement, below: commentary) }
    let report = interpreter.run(statement, from: origin)

    // In a lesson, getting things wrong is part of the work.
    let isLearner = origin.isUser && interpreter.tutor.isTeaching
    pendingFailure = report.isOK || isLearner ? nil : statement

    if origin.isUser { interpreter.tutor.judge(after: statement) }
    hasStopped = interpreter.hasQuit || Terminal.isInterrupted
  }

  /// Lets the last statement fail, because its recorded output says that it did.
  func excuseFailure() {
    pendingFailure = nil
  }

  private func judgePendingFailure(before next: Statement) {
    guard let failure = pendingFailure else { return }

    // An `expect` excuses the command before it, but one `expect` does not excuse another.
    let isExpected = next.isExpectation && !failure.isExpectation
    guard !isExpected else { return }

    firstFailure = firstFailure ?? failure
    hasStopped = !interpreter.options.has(.keepGoing)
  }
}
