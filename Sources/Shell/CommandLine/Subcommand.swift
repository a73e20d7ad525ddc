/// The first word of a command line, such as `run` in `cvsh run FILE`.
enum Subcommand: String, CaseIterable {
  case run, replay, test, explain, learn, generate

  /// What follows it, as the usage shows that.
  var operandSyntax: String {
    switch self {
    case .run, .replay: "FILE"
    case .test: "PATH... [--update]"
    case .explain: "[FILE]"
    case .learn: "[LESSON|FILE|--list]"
    case .generate: "KIND"
    }
  }

  var operandCounts: ClosedRange<Int> {
    switch self {
    case .run, .replay, .generate: 1...1
    case .test: 1...Int.max
    case .explain, .learn: 0...1
    }
  }

  var summary: String {
    switch self {
    case .run: "Run a script or a transcript, and print the session"
    case .replay: "Step through it, forwards and back, and drop to the prompt"
    case .test: "Compare transcripts with their recorded output"
    case .explain: "Explain a crash log, from standard input without FILE"
    case .learn: "Take the course"
    case .generate: "Print the man page (man), completions (bash, zsh, fish) or the reference"
    }
  }

  var synopsis: String { "cvsh \(rawValue) \(operandSyntax)" }
}
