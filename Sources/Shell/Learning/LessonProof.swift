import Language
import Reports
import Simulation

/// Proves that each goal of a lesson starts unmet, and that its solution meets it.
@MainActor
enum LessonProof {
  static func faults(in lines: [String], at path: String, options: Options) -> [String] {
    let lesson: Lesson
    do { lesson = try Lesson(lines: lines) } catch { return ["\(path): \(Diagnostic(thrown: error).message)"] }
    let host: SessionHost = SessionHost(usesWorker: false)
    defer { host.close() }
    let interpreter: Interpreter = Interpreter(host: host, presenter: Presenter { _ in }, options: options)
    let origin: Origin = Origin(file: path, isTrusted: options.isTrusting)

    var faults: [String] = []
    func run(_ statement: Statement) {
      // An exception or a finding can be the very thing that a lesson shows. A mistake in the command cannot.
      let failure: Diagnostic? = interpreter.run(statement, from: origin).diagnostics.first {
        $0.severity == .error && !DiagnosticCode.layoutFaults.contains($0.code)
      }
      if let failure { faults.append("\(path):\(statement.line): \(failure.message)") }
    }
    for part in lesson.parts {
      if case .command(let statement) = part { run(statement) }
      guard case .task(let task) = part else { continue }
      if interpreter.unmetGoal(of: task) == nil {
        faults.append("\(path):\(task.line): the goal is met before the task is done")
      }
      task.solution.forEach(run)
      if let unmet = interpreter.unmetGoal(of: task) {
        faults.append("\(path):\(task.line): the solution misses the goal: \(unmet.message)")
      }
    }
    return faults
  }
}

extension Interpreter {
  /// Why the state is not yet what the task asks for, or nil if it is.
  func unmetGoal(of task: Lesson.Task) -> Diagnostic? {
    for case .success(let goal) in task.goals.map(\.action) {
      if let failure = perform(goal).diagnostics.first(where: \.isFailure) { return failure }
    }
    return nil
  }
}
