/// Commands for a user to read or to copy, with the insides of blocks indented.
struct ScriptText {
  private static let blockIndent: Int = 2

  /// The spaces before a command that is in no block.
  var indent: Int = 4
  /// The most commands to show.
  var limit: Int = .max

  func lines(for commands: [String]) -> [Line] {
    var lines: [Line] = []
    var depth = 0
    for command in commands.prefix(limit) {
      if command == "end" { depth = max(0, depth - 1) }
      lines.append(Line(indent: indent + depth * Self.blockIndent) + Line(command, .cyan))
      if command.hasPrefix("batch") || command == "runloop" { depth += 1 }
    }

    if commands.count > limit {
      lines.append(Line("    ... \(commands.count - limit) more lines; --json has them all", .dim))
    }
    return lines
  }
}
