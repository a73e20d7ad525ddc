import Reports

/// A word that opens or closes a block.
enum BlockWord: String {
  case batch, runloop, end
}

/// A `batch` or a `runloop` whose `end` has not come yet, with any blocks that are open inside it.
struct OpenBlock {
  enum Kind {
    case batch(isAnimated: Bool)
    case runloop
  }

  /// One of the nested blocks.
  private struct Level {
    let kind: Kind
    /// The line that opened it, counted from the outermost block's first.
    let line: Int
    var body: [BlockLine] = []

    var command: Command {
      switch kind {
      case .batch(let isAnimated): .batch(body, animated: isAnimated)
      case .runloop: .runloop(body)
      }
    }
  }

  /// The line of the input that the block starts on.
  private let firstLine: Int
  /// The outermost first.
  private var levels: [Level] = []
  /// How many blocks were opened past the depth limit. Each still has to be closed.
  private var excessDepth: Int = 0
  /// The text of every command so far.
  private var lines: [String] = []
  private var firstMistake: Diagnostic?

  init(firstLine: Int) {
    self.firstLine = firstLine
  }

  mutating func open(_ kind: Kind, text: String) {
    if levels.count < Limits.depth {
      levels.append(Level(kind: kind, line: lines.count))
    } else {
      fail(with: .error(.limit, "blocks may be nested at most \(Limits.depth) deep"))
      excessDepth += 1
    }
    lines.append(text)
  }

  mutating func append(_ command: Command, text: String) {
    levels[levels.count - 1].body.append(BlockLine(line: lines.count, command))
    lines.append(text)
  }

  /// Adds a line that is wrong, which makes the whole block fail.
  mutating func append(_ mistake: Diagnostic, text: String) {
    var placed = mistake
    placed.blockLine = lines.count
    fail(with: placed)
    lines.append(text)
  }

  /// Makes the block fail at its end. Only the first mistake is reported.
  mutating func fail(with mistake: Diagnostic) {
    firstMistake = firstMistake ?? mistake
  }

  /// Closes the innermost block, and returns the statement if that was the outermost.
  mutating func close(text: String, lastLine: Int) -> Statement? {
    lines.append(text)
    guard excessDepth == 0 else {
      excessDepth -= 1
      return nil
    }

    let closed = levels.removeLast()
    guard levels.isEmpty else {
      levels[levels.count - 1].body.append(BlockLine(line: closed.line, closed.command))
      return nil
    }

    if let firstMistake { return statement(.failure(firstMistake), lastLine: lastLine) }
    return statement(.success(.session(closed.command)), lastLine: lastLine)
  }

  /// The failure of a block whose input ends first.
  func unfinishedStatement(lastLine: Int) -> Statement {
    let mistake = firstMistake ?? .error(.syntax, "this `\(lines[0].abridged)` has no `end`")
    var unfinished = statement(.failure(mistake), lastLine: lastLine)
    unfinished.isDetached = true
    return unfinished
  }

  private func statement(_ action: Result<Action, Diagnostic>, lastLine: Int) -> Statement {
    Statement(lines: lines, line: firstLine, lastLine: lastLine, action: action)
  }
}
