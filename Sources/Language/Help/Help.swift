import CollectionKit
import Reports

/// What `help` says, as headings, rows and paragraphs for a renderer to lay out.
package enum Help {
  package static var topics: [String] {
    CommandTable.all.map(\.name) + ["syntax", "devices", "keys"] + TracedMethod.allCases.map(\.shortName)
      + Glossary.codes
  }

  package static func page(on topic: String?) throws -> [Passage] {
    guard let topic else { return overview }
    let word: String = topic.lowercased()
    if let spec = CommandTable.spec(named: word == "end" ? "batch" : word) { return page(for: spec) }
    if word == "syntax" { return syntax }
    if word == "keys" { return keys }
    if word == "devices" { return devices }
    let methods: [TracedMethod] = TracedMethod.allCases.filter { $0.isNamed(topic) }
    if !methods.isEmpty { return methods.flatMap { [.heading($0.rawValue), .paragraph($0.account)] } }
    if let entry = Glossary.entry(named: word) { return entry.passages }
    throw Diagnostic.unknown(.syntax, "there is no help on", topic, among: topics)
  }

  private static var overview: [Passage] {
    let rows: [[String]] = CommandTable.groups.map { group, specs in
      [group.rawValue, specs.map(\.name).joined(separator: " ")]
    }
    return [
      .rows(rows),
      .paragraph(
        "`help COMMAND` gives its forms and an example. There is also help on `syntax`, `keys`, `devices`, each traced method such as `prepare`, and each diagnostic code."
      ),
      .paragraph("New here? Type `learn`, or try: data 40; insert 0.3; scroll by 700; rotate; show"),
    ]
  }

  private static func page(for spec: CommandSpec) -> [Passage] {
    let names: String = ([spec.name] + spec.aliases).joined(separator: ", ")
    let forms: [Passage] =
      spec.forms.first?.meaning == spec.summary ? [] : [.definitions(spec.forms.map { [$0.syntax, $0.meaning + "."] })]
    return [.heading("\(names): \(spec.summary).")] + forms + [.example(spec.example)]
  }

  package static let syntaxRows: [[String]] = [
    ["0.3", "A path: section 0, item 3. `3` and `[0, 3]` mean the same, and an item's id serves too."],
    ["0.2..0.5", "An inclusive range."],
    ["120x80", "A size. Where a percentage is allowed: `100%x80`."],
    ["8 16 8 16", "Insets: top, left, bottom, right. One number is all four."],
    ["on, off", "A boolean; `true` and `false` serve too."],
    ["\"Two words\"", "Quotes hold spaces, and force an id where a keyword or a number would win."],
    ["a; b # c", "`;` separates commands, and `#` starts a comment. Keywords ignore case."],
  ]

  private static var syntax: [Passage] { [.rows(syntaxRows)] }

  private static var keys: [Passage] {
    [
      .rows([
        ["Tab", "Complete a command, a setting, a value, a path or a file."], ["Ctrl-R", "Search the history."],
        ["Ctrl-C", "Drop the line or the open block, or stop a long command. The session is kept."],
        ["Ctrl-D", "Quit."],
      ]),
      .paragraph("The other keys are Emacs's, and `~/.editrc` can change them."),
    ]
  }

  private static var devices: [Passage] {
    let rows: [[String]] = Device.allCases.map { device in
      let insets: [String] = [false, true].map { device.safeArea(landscape: $0).spelled }
      return [
        device.rawValue,
        "\(device.size.spelled) at scale \(device.scale.spelled); safe area \(insets[0]), turned \(insets[1])",
      ]
    }
    return [.rows(rows)]
  }
}
