/// The command table as the manual's reference page.
package enum ReferencePage {
  package static var markdown: String {
    let sections = [introduction, syntaxSection] + CommandSpec.Group.allCases.map(section(for:))
    return sections.joined(separator: "\n\n") + "\n"
  }

  private static let introduction: String = """
    # Commands

    Every command, in the words that `help` uses.

    <!-- Made from the command table by `cvsh generate reference`. -->
    """

  private static var syntaxSection: String {
    let rows = Help.notations.map { row(code: $0.key, meaning: $0.value) }
    return """
      ## Syntax

      | Form | Meaning |
      | --- | --- |
      \(rows.joined(separator: "\n"))

      Below, capitals stand for a value, brackets for what is optional, and `...` for one or more.
      """
  }

  private static func section(for group: CommandSpec.Group) -> String {
    let rows = CommandTable.specs(in: group).flatMap(rows(for:))
    return """
      ## \(group.rawValue)

      | Command | Meaning |
      | --- | --- |
      \(rows.joined(separator: "\n"))
      """
  }

  /// A row for each form. The first also has the command's summary and its aliases.
  private static func rows(for spec: CommandSpec) -> [String] {
    spec.forms.enumerated().map { index, form in
      var meaning = form.meaning + "."
      if index == 0 {
        if form.meaning != spec.summary { meaning = "**\(spec.summary).** " + meaning }
        meaning += spec.aliases.map { " Also `\($0)`." }.joined()
      }
      return row(code: form.syntax, meaning: meaning)
    }
  }

  private static func row(code: String, meaning: String) -> String {
    let cells = ["`\(code)`", meaning].map { $0.replacing("|", with: "\\|") }
    return "| " + cells.joined(separator: " | ") + " |"
  }
}
