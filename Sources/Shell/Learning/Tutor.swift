import Language
import Platform
import Reports
import Simulation

/// Leads a learner through a lesson, judging the state that they reach and not the words that they type.
@MainActor
final class Tutor {
  private struct Sitting {
    let lesson: Lesson
    /// Nil for a teacher's own file.
    let courseIndex: Int?
    let origin: Origin
    /// The index of the open task, or past the end once the lesson is over.
    var part: Int = 0
    var hintsGiven: Int = 0
    var hasSkipped: Bool = false

    var task: Lesson.Task? {
      if part < lesson.parts.count, case .task(let task) = lesson.parts[part] { task } else { nil }
    }
  }

  private unowned let interpreter: Interpreter
  private var sitting: Sitting?

  init(interpreter: Interpreter) { self.interpreter = interpreter }

  var isTeaching: Bool { sitting != nil }

  func learn(_ name: String?, from origin: Origin) throws -> Report {
    switch name?.lowercased() {
    case "list", "--list": return Report(answer: .passages(Course.listing.map(Passage.verbatim)))
    case "stop":
      sitting = nil
      return Report(notes: ["The lesson is closed, and the session is yours."])
    default: break
    }
    // A lesson runs commands, and one of them must not start it again.
    guard origin.file == nil else { throw Diagnostic.error(.notApplicable, "a lesson cannot be started from a file") }
    let finished: Set<String> = name == nil ? LessonProgress.finished : []
    if let index = name.map(Course.index(of:)) ?? Course.names.firstIndex(where: { !finished.contains($0) })
      ?? (name == nil ? 0 : nil)
    {
      try begin(courseIndex: index)
    } else if let name, case let path = Files.join(".", name), Files.exists(path) || name.contains(".") {
      let lesson: Lesson = try Lesson(lines: FileActions.read(path, as: name).lines)
      begin(
        Sitting(lesson: lesson, courseIndex: nil, origin: Origin(file: path, isTrusted: interpreter.options.isTrusting))
      )
    } else {
      var error: Diagnostic = .unknown(.badLesson, "there is no lesson", name ?? "", among: Course.names)
      error.why = ["`learn list` names the \(Course.names.count) lessons."]
      throw error
    }
    return Report()
  }

  func perform(_ verb: LessonVerb) throws -> Report {
    guard let current = sitting else {
      throw Diagnostic.error(.notApplicable, "`\(verb)` belongs in a lesson; `learn` starts one")
    }
    switch (verb, current.task) {
    case (.restart, _): begin(Sitting(lesson: current.lesson, courseIndex: current.courseIndex, origin: current.origin))
    case (.next, _):
      guard let index = current.courseIndex, index + 1 < Course.names.count else {
        return Report(notes: ["There is no lesson after this one. `learn list` shows them all."])
      }
      try begin(courseIndex: index + 1)
    case (_, nil): return Report(notes: ["This lesson is over. Type `next`, or `restart`."])
    case (.task, let task?): return Report(answer: .passages([.task(task.text)]))
    case (.hint, let task?):
      sitting?.hintsGiven += 1
      let hint: String =
        task.hints.dropFirst(current.hintsGiven).first
        ?? "So far, \(interpreter.unmetGoal(of: task)?.message ?? "all is well"). `solution` shows the way."
      return Report(answer: .passages([.paragraph("Hint: " + hint)]))
    case (.solution, let task?), (.skip, let task?):
      // The solution is written for the state that the earlier solutions lead to, and the learner may have left that.
      silently { rebuild(current) }
      if verb == .skip { silently { run(task.solution) } } else { run(task.solution) }
      sitting?.hasSkipped = current.hasSkipped || verb == .skip
      moveOn(saying: verb == .skip ? .paragraph("Skipped.") : .success("That does it."))
    }
    return Report()
  }

  /// Judges the open task after one of the learner's own commands.
  func follow(_ statement: Statement) {
    guard let task = sitting?.task, let action = try? statement.action.get() else { return }
    switch action {
    case .learn, .lesson, .help, .quit: return
    default: if interpreter.unmetGoal(of: task) == nil { moveOn(saying: .success("Right.")) }
    }
  }

  private func begin(courseIndex: Int) throws {
    begin(
      Sitting(
        lesson: try Lesson(lines: Course.lines(ofLesson: courseIndex)), courseIndex: courseIndex, origin: Origin()))
  }

  private func begin(_ new: Sitting) {
    sitting = new
    silently { rebuild(new) }
    let number: String = new.courseIndex.map { "Lesson \($0 + 1) of \(Course.names.count): " } ?? ""
    say([
      .heading(number + new.lesson.title),
      .paragraph("Any command works here, and so do `task`, `hint`, `solution`, `skip`, `restart` and `next`."),
      .verbatim(""),
    ])
    proceed()
  }

  private func moveOn(saying verdict: Passage) {
    say([verdict, .verbatim("")])
    sitting?.part += 1
    sitting?.hintsGiven = 0
    proceed()
  }

  /// Tells and shows, up to the next task or the end.
  private func proceed() {
    while let current = sitting, current.part < current.lesson.parts.count {
      switch current.lesson.parts[current.part] {
      case .prose(let paragraphs): say(paragraphs.flatMap { [.paragraph($0), .verbatim("")] })
      case .command(let statement):
        run([statement])
        if case .command = current.lesson.parts.dropFirst(current.part + 1).first { break }
        interpreter.presenter.write([.init()])
      case .task(let task): return say([.task(task.text)])
      }
      sitting?.part += 1
    }
    if let sitting { conclude(sitting) }
  }

  private func conclude(_ sitting: Sitting) {
    var words: String =
      sitting.hasSkipped
      ? "That is the end of the lesson. It counts as done once no task is skipped." : "Lesson complete."
    if let index = sitting.courseIndex {
      do { if !sitting.hasSkipped { try LessonProgress.finish(Course.names[index]) } } catch {
        words += " Your progress could not be kept: \(error)."
      }
      words += index + 1 < Course.names.count ? " Type `next` to go on." : " It was the last of the course."
    }
    say([.success(words)])
  }

  private func rebuild(_ sitting: Sitting) {
    run(StatementReader.statements(in: ["reset"]))
    for part in sitting.lesson.parts.prefix(sitting.part) {
      if case .command(let statement) = part { run([statement]) }
      if case .task(let task) = part { run(task.solution) }
    }
  }

  private func run(_ statements: [Statement]) {
    for statement in statements {
      switch try? statement.action.get() {
      case .learn, .lesson, .quit: continue
      default: break
      }
      interpreter.presenter.echo(statement)
      interpreter.run(statement, from: sitting?.origin ?? Origin())
    }
  }

  private func silently(_ body: () -> Void) {
    let wasMuted: Bool = interpreter.presenter.isMuted
    interpreter.presenter.isMuted = true
    body()
    interpreter.presenter.isMuted = wasMuted
  }

  private func say(_ passages: [Passage]) { interpreter.presenter.say(passages, as: "learn") }
}
