import CollectionKit
import Reports

/// What `help` says, as passages for a renderer to lay out.
package enum Help {
  /// Every word that `help` has a page on.
  package static var topics: [String] {
    let commands = CommandTable.all.map(\.name)
    let guides = Guide.allCases.map(\.rawValue)
    let methods = TracedMethod.allCases.map(\.shortName)
    return commands + guides + methods + Glossary.codes
  }

  /// The page on a command, a guide, a traced method or a code. With no topic, the overview.
  package static func page(on topic: String?) throws -> [Passage] {
    guard let topic else { return overview }
    let word = topic.lowercased()

    let commandName = word == BlockWord.end.rawValue ? BlockWord.batch.rawValue : word
    if let spec = CommandTable.spec(named: commandName) { return page(for: spec) }
    if let guide = Guide(rawValue: word) { return guide.passages }

    let methods = TracedMethod.allCases.filter { $0.isNamed(topic) }
    if !methods.isEmpty {
      return methods.flatMap { [.heading($0.rawValue), .paragraph($0.account)] }
    }

    if let entry = Glossary.entry(named: word) { return entry.passages }
    throw Diagnostic.unknown(.syntax, "there is no help on", topic, among: topics)
  }

  private static var overview: [Passage] {
    let rows = CommandSpec.Group.allCases.map { group in
      [group.rawValue, CommandTable.specs(in: group).map(\.name).joined(separator: " ")]
    }
    let furtherHelp = """
      `help COMMAND` gives its forms and an example. There is also help on `syntax`, `keys`, \
      `devices`, each traced method such as `prepare`, and each diagnostic code.
      """
    let firstSteps = """
      New here? Type `learn`, or try: data 40; insert 0.3; scroll by 700; rotate; show
      """
    return [.rows(rows), .paragraph(furtherHelp), .paragraph(firstSteps)]
  }

  private static func page(for spec: CommandSpec) -> [Passage] {
    var passages: [Passage] = [.heading("\(spec.names.joined(separator: ", ")): \(spec.summary).")]

    let formRepeatsHeading = spec.forms.first?.meaning == spec.summary
    if !formRepeatsHeading {
      passages.append(.definitions(spec.forms.map { [$0.syntax, $0.meaning + "."] }))
    }

    passages.append(.example(spec.example))
    return passages
  }
}
