import Language

/// What `cvsh generate` prints. Each is made from the tables of options and commands.
enum Document: String, CaseIterable {
  case man, bash, zsh, fish, reference

  init(named name: String) throws {
    guard let document = Document(rawValue: name) else {
      let names = Document.allCases.map(\.rawValue).joined(separator: " ")
      throw UsageError(message: "KIND is one of: \(names)")
    }
    self = document
  }

  var text: String {
    switch self {
    case .man: ManPage.text
    case .bash: CompletionScripts().bash
    case .zsh: CompletionScripts().zsh
    case .fish: CompletionScripts().fish
    case .reference: ReferencePage.markdown
    }
  }
}
