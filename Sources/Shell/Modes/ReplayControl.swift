/// A line typed at the prompt of `cvsh replay` that steers the replay.
enum ReplayControl: Equatable {
  case next(count: Int)
  case back(count: Int)
  case continueToFailure
  case goTo(step: Int)
  case prompt
  case quit

  /// Each control, and what it does.
  static let helpRows: [[String]] = [
    ["Enter, next [N]", "Run the next command."],
    ["back [N]", "Take the last one back."],
    ["continue", "Run to the next failure, or the end."],
    ["goto N", "Go to just after step N."],
    ["prompt", "Leave the replay, and keep its state at the prompt."],
    [
      "quit",
      "Leave. A first letter does for each, and any command that only looks, such as `show`, works here.",
    ],
  ]

  /// Nil if the line is something else. A number is clamped to the steps that there are.
  init?(_ line: String, stepCount: Int) {
    let words = line.lowercased().split(whereSeparator: \.isWhitespace)
    let typedNumber = words.count == 2 ? Int(words[1]) : nil
    let number = typedNumber.map { min(max(0, $0), stepCount) }

    switch words.first ?? "next" {
    case "n", "next", "s", "step":
      self = .next(count: number ?? 1)
    case "b", "back":
      self = .back(count: number ?? 1)
    case "c", "continue", "r", "run":
      self = .continueToFailure
    case "g", "goto":
      guard let number else { return nil }
      self = .goTo(step: number)
    case "p", "prompt":
      self = .prompt
    case "q", "quit", "exit":
      self = .quit
    default:
      return nil
    }
  }
}
