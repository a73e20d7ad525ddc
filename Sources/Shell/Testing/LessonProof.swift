import Language
import Reports

/// Proves that each goal of a lesson starts unmet, and that its solution meets it.
@MainActor
struct LessonProof {
  private let path: String
  private let origin: Origin
  private let interpreter: Interpreter

  init(path: String, options: Options) {
    self.path = path
    origin = Origin(file: path, options: options)
    interpreter = Interpreter(presenter: Presenter { _ in }, options: options)
  }

  /// What is wrong with the lesson, one fault on each line.
  func faults(in lines: [String]) -> [String] {
    defer { interpreter.close() }

    do {
      return try Lesson(lines: lines).parts.flatMap { faults(in: $0) }
    } catch {
      return ["\(path): \(Diagnostic(thrown: error).message)"]
    }
  }

  private func faults(in part: Lesson.Part) -> [String] {
    guard case .task(let task) = part else {
      return part.statements.compactMap { run($0) }
    }

    var faults: [String] = []
    if interpreter.firstFailure(among: task.goals) == nil {
      faults.append("\(path):\(task.line): the goal is met before the task is done")
    }

    faults += task.solution.compactMap { run($0) }

    if let failure = interpreter.firstFailure(among: task.goals) {
      faults.append("\(path):\(task.line): the solution misses the goal: \(failure.message)")
    }
    return faults
  }

  /// Runs a statement, and returns its fault if it has one.
  private func run(_ statement: Statement) -> String? {
    // An exception or a finding can be the very thing that a lesson shows. A mistake cannot.
    let mistake = interpreter.run(statement, from: origin).diagnostics.first {
      $0.severity == .error && !DiagnosticCode.layoutFaults.contains($0.code)
    }
    return mistake.map { "\(path):\(statement.line): \($0.message)" }
  }
}
