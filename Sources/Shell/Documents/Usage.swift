import Foundation

/// What `cvsh --help` prints, and the parts of it that the man page shares.
enum Usage {
  /// One way to call the program.
  struct Form {
    let synopsis: String
    let summary: String
  }

  static let purpose: String = "a shell that holds a simulated UICollectionView"
  static let exitStatuses: String =
    "0 if all went well; 1 for an error, an exception or a mismatch; 2 for wrong usage."

  private static let flagColumnWidth: Int = 15

  static var forms: [Form] {
    let plainForms = [
      Form(synopsis: "cvsh", summary: "The prompt; reads standard input when that is no terminal"),
      Form(synopsis: "cvsh -c COMMANDS", summary: "Run those commands"),
    ]
    return plainForms + Subcommand.allCases.map { Form(synopsis: $0.synopsis, summary: $0.summary) }
  }

  static var text: String {
    var lines = ["cvsh: \(purpose)", "", "Usage:"]
    for form in forms {
      lines.append("  " + form.synopsis)
      lines.append("      " + form.summary)
    }

    lines += ["", "Options:"]
    for flag in Flag.allCases {
      let name = flag.rawValue.padding(toLength: flagColumnWidth, withPad: " ", startingAt: 0)
      lines.append("  " + name + flag.summary)
    }

    lines += ["", "Exit status: \(exitStatuses)", "At the prompt, `help` lists the commands."]
    return lines.asText
  }
}
