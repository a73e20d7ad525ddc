import Foundation
import Language
import Reports
import Simulation

/// A transcript with goals.
///
/// `# lesson: TITLE` opens it. After `# task: TEXT` come any `# hint: TEXT` lines, then the commands of the solution,
/// then the `expect` lines that are its goal. Other commentary is prose, and other commands are run for the learner.
struct Lesson {
  struct Task {
    var text: String
    var hints: [String] = []
    var solution: [Statement] = []
    var goals: [Statement] = []
    let line: Int
  }

  enum Part {
    case prose([String])
    case command(Statement)
    case task(Task)
  }

  private(set) var title: String = "A lesson"
  private(set) var parts: [Part] = []
  /// What the last line of commentary was, which the next one continues.
  private var openDirective: String?

  static func isLesson(_ lines: [String]) -> Bool { lines.contains { directive(in: $0)?.name == "task" } }

  init(lines: [String]) throws {
    let transcript: Transcript = Transcript(lines: lines)
    for step in transcript.steps {
      for line in step.commentary { read(commentary: line, before: step.statement.line) }
      openDirective = nil
      if case .task(var task) = parts.last, task.goals.isEmpty || step.statement.isExpectation {
        if step.statement.isExpectation {
          task.goals.append(step.statement)
        } else {
          task.solution.append(step.statement)
        }
        parts[parts.count - 1] = .task(task)
      } else {
        parts.append(.command(step.statement))
      }
    }
    for line in transcript.closingCommentary { read(commentary: line, before: lines.count) }

    guard !tasks.isEmpty else {
      throw Diagnostic.error(.badLesson, "a lesson needs a `# task:` line, then its solution, then `expect` lines")
    }
    if let open = tasks.first(where: { $0.goals.isEmpty || $0.solution.isEmpty }) {
      throw Diagnostic.error(
        .badLesson, "the task above line \(open.line) needs commands that solve it, and then an `expect` as its goal")
    }
  }

  var tasks: [Task] { parts.compactMap { if case .task(let task) = $0 { task } else { nil } } }

  private static func directive(in line: String) -> (name: String, text: String)? {
    let content: Substring = line.drop(while: \.isWhitespace)
    let words: Substring = content.dropFirst().drop(while: \.isWhitespace)
    guard content.hasPrefix("#"),
      let name = ["lesson", "task", "hint"].first(where: { words.prefix(8).lowercased().hasPrefix($0 + ":") })
    else { return nil }
    return (name, words.dropFirst(name.count + 1).trimmingCharacters(in: .whitespaces))
  }

  private mutating func read(commentary line: String, before number: Int) {
    let plain: String = line.drop { $0.isWhitespace || $0 == "#" }.trimmingCharacters(in: .whitespaces)
    let directive: (name: String, text: String)? = Self.directive(in: line)
    guard !plain.isEmpty else {
      openDirective = nil
      return
    }
    switch (directive?.name, openDirective, parts.last) {
    case ("lesson", _, _): title = directive?.text ?? title
    case ("task", _, _): parts.append(.task(Task(text: directive?.text ?? "", line: number)))
    case ("hint", _, .task(var task)), (nil, "task", .task(var task)), (nil, "hint", .task(var task)):
      if let directive {
        task.hints.append(directive.text)
      } else if openDirective == "task" {
        task.text += " " + plain
      } else {
        task.hints[task.hints.count - 1] += " " + plain
      }
      parts[parts.count - 1] = .task(task)
    case (_, _, .task(let task)) where task.goals.isEmpty: break
    case (_, _, .prose(var paragraphs)):
      if openDirective == "prose" { paragraphs[paragraphs.count - 1] += " " + plain } else { paragraphs.append(plain) }
      parts[parts.count - 1] = .prose(paragraphs)
    default: parts.append(.prose([plain]))
    }
    let isProse: Bool = if case .prose = parts.last { true } else { false }
    openDirective = directive?.name ?? (isProse ? "prose" : openDirective)
  }
}
