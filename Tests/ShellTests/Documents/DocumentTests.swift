import Language
import TestSupport
import Testing

@testable import Shell

struct DocumentTests {
  @Test(arguments: ["--help", "generate man", "generate bash", "generate zsh", "generate fish"])
  func eachDocumentNamesEveryFlagAndSubcommand(arguments: String) throws {
    let text = try Sandbox().shell("cvsh \(arguments)").output.replacing(#"\-"#, with: "-")

    for flag in Flag.allCases {
      #expect(text.contains(flag.rawValue.trimmingPrefix("--")))
    }
    for subcommand in Subcommand.allCases {
      #expect(text.contains(subcommand.rawValue))
    }
  }

  @Test(arguments: [Document.man, .reference])
  func theManualsNameEveryCommand(document: Document) {
    let text = document.text
    for spec in CommandTable.all {
      #expect(text.contains(spec.name))
    }
  }

  @Test func onlyRequestsStartWithAFullStopInTheManPage() {
    let lines = Document.man.text.split(separator: "\n")
    let requests = lines.filter { $0.hasPrefix(".") }.map { $0.prefix(3) }

    #expect(Set(requests) == [".TH", ".SH", ".SS", ".TP"])
  }

  @Test(arguments: [
    ("cvsh re", "replay"), ("cvsh learn wat", "waterfall"), ("cvsh --ke", "--keep-going"),
  ])
  func bashCompletesAWord(typed: String, completion: String) throws {
    let script = """
      \(Document.bash.text)
      COMP_WORDS=(\(typed))
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      _cvsh
      echo "${COMPREPLY[@]}"
      """
    #expect(try Sandbox(files: ["script": script]).shell("bash script").lines == [completion])
  }
}
