import Reports

/// One command, declared once for parsing, help, completion and the reference page.
package struct CommandSpec: Sendable {
  package enum Group: String, CaseIterable, Sendable {
    case data = "Data"
    case updates = "Updates"
    case viewport = "Viewport"
    case layout = "Layout"
    case looking = "Looking"
    case session = "Session"
  }

  /// In `syntax`, lower case is typed as it stands, capitals stand for a value, `[ ]` is optional, and `...` repeats.
  package struct Form: Sendable {
    package let syntax: String
    package let meaning: String
  }

  package let name: String
  package let aliases: [String]
  package let summary: String
  package let forms: [Form]
  /// It runs as it stands in a new session.
  package let example: String
  let parse: @Sendable (inout Arguments) throws -> Action

  init(
    _ name: String, aliases: [String] = [], _ summary: String, forms: KeyValuePairs<String, String> = [:],
    example: String,
    parse: @escaping @Sendable (inout Arguments) throws -> Action
  ) {
    self.name = name
    self.aliases = aliases
    self.summary = summary
    self.forms =
      forms.isEmpty ? [Form(syntax: name, meaning: summary)] : forms.map { Form(syntax: $0.key, meaning: $0.value) }
    self.example = example
    self.parse = parse
  }

  /// A command that takes no arguments.
  init(_ name: String, aliases: [String] = [], _ summary: String, example: String, _ action: Action) {
    self.init(name, aliases: aliases, summary, example: example) { _ in action }
  }
}

package enum CommandTable {
  package static let groups: [(group: CommandSpec.Group, specs: [CommandSpec])] = [
    (.data, data), (.updates, updates), (.viewport, viewport), (.layout, layout), (.looking, looking),
    (.session, session),
  ]

  package static let all: [CommandSpec] = groups.flatMap(\.specs)

  private static let byName: [String: CommandSpec] = Dictionary(
    uniqueKeysWithValues: all.flatMap { spec in ([spec.name] + spec.aliases).map { ($0, spec) } })

  package static func spec(named name: String) -> CommandSpec? { byName[name] }

  static func parse(_ given: Arguments) -> Result<Action, Diagnostic> {
    var arguments: Arguments = given
    let first: Token? = arguments.next()
    guard let spec = first?.keyword.flatMap(spec(named:)) else {
      var error: Diagnostic = .unknown(
        .unknownCommand, "there is no command", first?.text ?? "", among: all.map(\.name) + ["remove", "end"])
      error.place = arguments.error("", at: first).place
      if error.suggestion == nil { error.why = ["`help` lists the commands."] }
      return .failure(error)
    }
    do {
      let action: Action = try spec.parse(&arguments)
      try arguments.finish()
      return .success(action)
    } catch {
      var mistake: Diagnostic = Diagnostic(thrown: error)
      if mistake.code == .syntax, mistake.suggestion == nil { mistake.why = ["`help \(spec.name)` shows its forms."] }
      return .failure(mistake)
    }
  }
}
