import Reports
import Simulation

/// What the command line asks for.
struct Options {
  enum Mode: String, CaseIterable {
    case run, replay, test, explain, learn, generate

    var usage: (operands: String, summary: String) {
      switch self {
      case .run: ("FILE", "Run a script or a transcript, and print the session")
      case .replay: ("FILE", "Step through it, forwards and back, and drop to the prompt")
      case .test: ("PATH... [--update]", "Compare transcripts with their recorded output")
      case .explain: ("[FILE]", "Explain a crash log, from standard input without FILE")
      case .learn: ("[LESSON|FILE|--list]", "Take the course")
      case .generate: ("KIND", "Print the man page (man), completions (bash, zsh, fish) or the reference")
      }
    }

    var operandCounts: ClosedRange<Int> {
      switch self {
      case .run, .replay, .generate: 1...1
      case .test: 1...Int.max
      case .explain, .learn: 0...1
      }
    }
  }

  enum Flag: String, CaseIterable {
    case json = "--json"
    case keepGoing = "--keep-going"
    case trust = "--trust"
    case noColor = "--no-color"
    case ascii = "--ascii"
    case update = "--update"
    case list = "--list"
    case help = "--help"
    case version = "--version"

    var summary: String {
      switch self {
      case .json: "Print one JSON object for each command"
      case .keepGoing: "Do not stop at the first failure"
      case .trust: "Let commands from a file load Swift code and write files"
      case .noColor: "Use no colour, as with NO_COLOR"
      case .ascii: "Draw pictures in ASCII"
      case .update: "With test: record the output again"
      case .list: "With learn: print the lessons"
      case .help: "Print this help"
      case .version: "Print the version"
      }
    }
  }

  struct UsageError: Error {
    let message: String
  }

  /// Nil for the prompt, or for `-c`.
  private(set) var mode: Mode?
  private(set) var operands: [String] = []
  private(set) var commands: [String] = []
  private(set) var flags: Set<Flag> = []

  init(_ arguments: [String] = []) throws {
    var rest: ArraySlice<String> = arguments[...]
    while let argument = rest.popFirst() {
      if argument == "--" {
        operands += rest
        break
      } else if argument == "-c" {
        guard let text = rest.popFirst() else { throw UsageError(message: "-c needs commands to run") }
        commands.append(text)
      } else if let flag = Flag(rawValue: argument == "-h" ? "--help" : argument) {
        flags.insert(flag)
      } else if argument.hasPrefix("-"), argument != "-" {
        throw Self.unknown("option", argument, among: Flag.allCases.map(\.rawValue))
      } else {
        operands.append(argument)
      }
    }
    guard flags.isDisjoint(with: [.help, .version]) else { return }

    if let word = operands.first {
      guard commands.isEmpty else { throw UsageError(message: "-c takes one argument; put its commands in quotes") }
      guard let mode = Mode(rawValue: word) else {
        throw word.hasSuffix(".cvsh")
          ? UsageError(message: "to run a file, use `cvsh run \(word)`")
          : Self.unknown("subcommand", word, among: Mode.allCases.map(\.rawValue))
      }
      (self.mode, operands) = (mode, Array(operands.dropFirst()))
      guard mode.operandCounts.contains(operands.count) else {
        throw UsageError(message: "usage: cvsh \(word) \(mode.usage.operands)")
      }
    }
    if flags.contains(.update), mode != .test { throw UsageError(message: "--update goes with `cvsh test`") }
    if flags.contains(.list), mode != .learn { throw UsageError(message: "--list goes with `cvsh learn`") }
  }

  var isJSON: Bool { flags.contains(.json) }
  var keepsGoing: Bool { flags.contains(.keepGoing) }
  var isTrusting: Bool { flags.contains(.trust) }
  var refusesColor: Bool { flags.contains(.noColor) }
  var isASCII: Bool { flags.contains(.ascii) }
  var updates: Bool { flags.contains(.update) }

  private static func unknown(_ noun: String, _ word: String, among known: [String]) -> UsageError {
    UsageError(
      message: "there is no \(noun) \(word.abridged)"
        + (word.nearest(among: known).map { "; did you mean \($0)?" } ?? ""))
  }
}
