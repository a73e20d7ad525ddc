import Reports

// Short spellings of the actions that most commands produce.
extension Action {
  static func look(_ look: Look) -> Action { .session(.look(look)) }

  /// An edit that the model makes and the view hears of.
  static func edit(_ edit: Edit) -> Action { .session(.edit(.both, edit)) }

  static func viewport(_ command: ViewportCommand) -> Action { .session(.viewport(command)) }

  static func touch(_ command: TouchCommand) -> Action { .session(.touch(command)) }
}
