import Language
import Reports

extension Statement {
  /// Nil if its words are mistaken.
  var validAction: Action? { try? action.get() }

  /// Nil if it is mistaken, or is something that the shell does itself.
  var command: Command? {
    guard case .session(let command) = validAction else { return nil }
    return command
  }
}

extension Action {
  /// It is `learn`, or a word such as `hint` or `next`.
  var steersLesson: Bool {
    if case .learn = self { return true }
    if case .lesson = self { return true }
    return false
  }

  /// It is `save` or `export`.
  var writesSession: Bool {
    if case .save = self { return true }
    if case .export = self { return true }
    return false
  }
}
