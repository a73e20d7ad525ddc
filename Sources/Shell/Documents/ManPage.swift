import Language

/// The man page, in roff.
enum ManPage {
  static var text: String {
    var lines = [#".TH CVSH 1 "" "cvsh \#(Program.version)""#]
    lines += section("NAME", [#"cvsh \- \#(Usage.purpose)"#])
    lines += section("SYNOPSIS", Usage.forms.map { item($0.synopsis, $0.summary) })
    lines += section("OPTIONS", Flag.allCases.map { item($0.rawValue, $0.summary) })
    lines += section("COMMANDS", commands)
    lines += section("FILES", files)
    lines += section("EXIT STATUS", [escaped(Usage.exitStatuses)])
    return lines.asText
  }

  private static var commands: [String] {
    var lines: [String] = []
    for group in CommandSpec.Group.allCases {
      lines.append(".SS \(group.rawValue)")
      for spec in CommandTable.specs(in: group) {
        lines += spec.forms.map { form in
          let saysMore = form.meaning != spec.summary
          return item(form.syntax, saysMore ? "\(spec.summary). \(form.meaning)" : spec.summary)
        }
      }
    }
    return lines
  }

  private static var files: [String] {
    [
      item(
        "$XDG_STATE_HOME/cvsh",
        "The history and the lesson progress; ~/.local/state/cvsh by default"),
      item("$XDG_CACHE_HOME/cvsh", "Compiled layouts; ~/.cache/cvsh by default"),
      item("~/.editrc", "Key bindings"),
    ]
  }

  private static func section(_ title: String, _ lines: [String]) -> [String] {
    [".SH \(title)"] + lines
  }

  /// A bold term, with a sentence indented below it.
  private static func item(_ term: String, _ sentence: String) -> String {
    #"""
    .TP
    \fB\#(escaped(term))\fR
    \#(escaped(sentence)).
    """#
  }

  /// The `\&` in front keeps text that starts with a full stop from being read as a request.
  private static func escaped(_ text: String) -> String {
    let literal = text.replacing(#"\"#, with: #"\e"#).replacing("-", with: #"\-"#)
    return #"\&"# + literal.replacing("`", with: "'")
  }
}
