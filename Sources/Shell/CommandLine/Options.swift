import Reports

/// A command line that makes no sense.
struct UsageError: Error, Equatable {
  let message: String
}

/// What the command line asks for.
struct Options {
  /// Nil for the prompt, or for `-c`.
  private(set) var subcommand: Subcommand?
  /// The words after the subcommand.
  private(set) var operands: [String] = []
  /// The argument of each `-c`.
  private(set) var commands: [String] = []
  private var flags: Set<Flag> = []

  init(_ arguments: [String] = []) throws {
    try sort(arguments)

    // Someone who asks for help gets it, whatever else they typed.
    guard !has(.help), !has(.version) else { return }

    try takeSubcommand()
    try require(.test, for: .update)
    try require(.learn, for: .list)
  }

  func has(_ flag: Flag) -> Bool {
    flags.contains(flag)
  }

  /// Sorts the arguments into flags, commands and operands.
  private mutating func sort(_ arguments: [String]) throws {
    var rest = arguments[...]
    while let argument = rest.popFirst() {
      switch argument {
      case "--":
        operands += rest
        return
      case "-c":
        guard let text = rest.popFirst() else {
          throw UsageError(message: "-c needs commands to run")
        }
        commands.append(text)
      case "-h":
        flags.insert(.help)
      case _ where argument.hasPrefix("-") && argument != "-":
        guard let flag = Flag(rawValue: argument) else {
          throw Self.unknown("option", argument, among: Flag.allCases.map(\.rawValue))
        }
        flags.insert(flag)
      default:
        operands.append(argument)
      }
    }
  }

  private mutating func takeSubcommand() throws {
    guard let word = operands.first else { return }
    guard commands.isEmpty else {
      throw UsageError(message: "-c takes one argument; put its commands in quotes")
    }
    guard !word.hasSuffix(".cvsh") else {
      throw UsageError(message: "to run a file, use `cvsh run \(word)`")
    }
    guard let subcommand = Subcommand(rawValue: word) else {
      throw Self.unknown("subcommand", word, among: Subcommand.allCases.map(\.rawValue))
    }

    self.subcommand = subcommand
    operands.removeFirst()
    guard subcommand.operandCounts.contains(operands.count) else {
      throw UsageError(message: "usage: \(subcommand.synopsis)")
    }
  }

  private func require(_ needed: Subcommand, for flag: Flag) throws {
    guard has(flag), subcommand != needed else { return }
    throw UsageError(message: "\(flag.rawValue) goes with `cvsh \(needed.rawValue)`")
  }

  private static func unknown(_ noun: String, _ word: String, among known: [String]) -> UsageError {
    var message = "there is no \(noun) \(word.abridged)"
    if let nearest = word.nearest(among: known) {
      message += "; did you mean \(nearest)?"
    }
    return UsageError(message: message)
  }
}
