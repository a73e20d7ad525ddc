import Reports

package enum TraceLevel: String, CaseIterable, Sendable {
  case off, brief, full
}

package enum LessonVerb: String, CaseIterable, Sendable {
  case hint, solution, skip, restart, next, task
}

/// What a line asks for: a command for the session, or something that the shell does itself.
package enum Action: Equatable, Sendable {
  case session(Command)
  case loadData(String)
  case loadLayout([String], className: String?)
  case reloadLayout
  case newLayout(String)
  case fix
  /// Nil asks what it is now.
  case trace(TraceLevel?)
  case live(Bool)
  /// Nil expects none at all.
  case expectDiagnostic(String?)
  case expectCalls(String, Int)
  case source(String)
  case save(String)
  case export(String)
  case learn(String?)
  case lesson(LessonVerb)
  case help(String?)
  case quit

  package var isExpectation: Bool {
    switch self {
    case .expectDiagnostic, .expectCalls, .session(.look(.expect)): true
    default: false
    }
  }
}

/// One command as it was read. A block is one statement.
package struct Statement: Sendable {
  package var lines: [String]
  /// The line of the input that it starts on, and the one that it ends on.
  package let line: Int
  package var lastLine: Int
  package let action: Result<Action, Diagnostic>
  /// A mistake that was taken out of its block, and would not read the same on its own.
  package var isDetached: Bool = false

  package init(lines: [String], line: Int, lastLine: Int? = nil, action: Result<Action, Diagnostic>) {
    self.lines = lines
    self.line = line
    self.lastLine = lastLine ?? line
    self.action = action
  }

  package var text: String { lines.joined(separator: "; ") }
  package var isExpectation: Bool { (try? action.get())?.isExpectation ?? false }
}
