import Foundation
import Reports

/// Turns lines into statements, holding on to a block until its `end`.
package struct StatementReader {
  private struct Block {
    /// Nil for a `runloop`.
    let isAnimated: Bool?
    let firstStep: Int
    var steps: [BlockLine] = []
  }

  /// A mistake in a block is reported at once and only that line is dropped, instead of the block failing at its end.
  private let isInteractive: Bool
  private var blocks: [Block] = []
  private var blockLines: [String] = []
  private var blockError: Diagnostic?
  /// Blocks that were opened past the depth limit, and still have to be closed.
  private var excessDepth: Int = 0
  private var log: (lines: [String], isOpenEnded: Bool)?
  private var firstLine: Int = 0
  private var currentLine: Int = 0

  package init(isInteractive: Bool = false) { self.isInteractive = isInteractive }

  package var isContinuing: Bool { !blocks.isEmpty || log != nil }

  package static func statements(in lines: [String]) -> [Statement] {
    var reader: StatementReader = StatementReader()
    return reader.read(Array(zip(1..., lines))) + reader.finish()
  }

  /// Reads lines that arrived together: one typed line, a paste, or a whole file.
  package mutating func read(_ lines: [(number: Int, text: String)]) -> [Statement] {
    var statements: [Statement] = []
    for (number, text) in lines {
      if log != nil, continueLog(with: text, number: number, &statements) { continue }
      currentLine = number
      guard text.utf8.count <= Limits.lineBytes else {
        let error: Diagnostic = .error(.limit, "this line is longer than the limit of 16 MiB")
        accept(String(text.prefix(40)) + "...", .failure(error), &statements)
        continue
      }
      var lexer: Lexer = Lexer(text)
      while !lexer.isAtEnd { readCommand(&lexer, &statements) }
    }
    if let log,
      !log.isOpenEnded || (isInteractive && log.lines.count > 1 && (lines.count > 1 || lines.last?.text == ""))
    {
      statements.append(closeLog())
    }
    return statements
  }

  /// The input has ended.
  package mutating func finish() -> [Statement] {
    if log != nil { return [closeLog()] }
    guard !blocks.isEmpty else { return [] }
    let error: Diagnostic = blockError ?? .error(.syntax, "this `\(blockLines[0].abridged)` has no `end`")
    defer { self = StatementReader(isInteractive: isInteractive) }
    var statement: Statement = Statement(
      lines: blockLines, line: firstLine, lastLine: currentLine, action: .failure(error))
    statement.isDetached = true
    return [statement]
  }

  private mutating func readCommand(_ lexer: inout Lexer, _ statements: inout [Statement]) {
    if blocks.isEmpty, lexer.peekWord() == "explain" {
      var raw: Lexer = lexer
      let (whole, argument): (String, String) = raw.takeRest()
      let word: String = String(argument.prefix(80).prefix { $0 != ";" && $0 != "#" }).trimmingCharacters(
        in: .whitespaces)
      if Glossary.entry(named: word.lowercased()) == nil {
        (lexer, log, firstLine) = (raw, ([whole], argument.isEmpty), currentLine)
        return
      }
    }
    let (text, tokens): (String, Result<[Token], Diagnostic>) = lexer.nextCommand()
    if case .success(let words) = tokens {
      guard !words.isEmpty else { return }
      if ["batch", "runloop", "end"].contains(words[0].keyword) {
        return readBlockWord(Arguments(words, in: text), &statements)
      }
    }
    accept(text, tokens.flatMap { CommandTable.parse(Arguments($0, in: text)) }, &statements)
  }

  private mutating func accept(_ text: String, _ action: Result<Action, Diagnostic>, _ statements: inout [Statement]) {
    guard !blocks.isEmpty else { return statements.append(Statement(lines: [text], line: currentLine, action: action)) }
    var error: Diagnostic
    switch action {
    case .success(.session(let command)) where !command.isLook && ![.undo, .redo, .reset].contains(command):
      blocks[blocks.count - 1].steps.append(BlockLine(line: blockLines.count, command))
      return blockLines.append(text)
    case .success:
      error = .error(.badBlock, "this cannot stand inside a block; `end` closes the block")
      error.place = Diagnostic.Place(text: text, columns: 0..<text.unicodeScalars.prefix { $0 != " " }.count)
    case .failure(let mistake): error = mistake
    }
    if isInteractive {
      error.why.append("That line is left out, and the block is still open.")
      statements.append(Statement(lines: [text], line: currentLine, action: .failure(error)))
      statements[statements.count - 1].isDetached = true
      return
    }
    error.blockLine = blockLines.count
    blockError = blockError ?? error
    blockLines.append(text)
  }

  private mutating func readBlockWord(_ given: Arguments, _ statements: inout [Statement]) {
    var arguments: Arguments = given
    let word: String? = arguments.next()?.keyword
    let isAnimated: Bool? = word == "batch" ? !arguments.take("unanimated") : nil
    var mistake: Diagnostic?
    do { try arguments.finish() } catch { mistake = Diagnostic(thrown: error) }
    if word == "end", blocks.isEmpty {
      mistake = arguments.error("there is no `batch` or `runloop` to end", at: given.peek)
    }
    if let mistake, isInteractive || (word == "end" && blocks.isEmpty) {
      return accept(given.text, .failure(mistake), &statements)
    }

    if blocks.isEmpty { firstLine = currentLine }
    blockError = blockError ?? mistake
    blockLines.append(given.text)
    if word != "end", blocks.count == Limits.depth {
      blockError = blockError ?? .error(.limit, "blocks may be nested at most \(Limits.depth) deep")
      excessDepth += 1
    } else if word != "end" {
      blocks.append(Block(isAnimated: isAnimated, firstStep: blockLines.count - 1))
    } else if excessDepth > 0 {
      excessDepth -= 1
    } else {
      closeBlock(&statements)
    }
  }

  private mutating func closeBlock(_ statements: inout [Statement]) {
    let block: Block = blocks.removeLast()
    let command: Command = block.isAnimated.map { .batch(block.steps, animated: $0) } ?? .runloop(block.steps)
    guard blocks.isEmpty else {
      return blocks[blocks.count - 1].steps.append(BlockLine(line: block.firstStep, command))
    }
    let action: Result<Action, Diagnostic> = blockError.map(Result.failure) ?? .success(.session(command))
    statements.append(Statement(lines: blockLines, line: firstLine, lastLine: currentLine, action: action))
    (blockLines, blockError) = ([], nil)
  }

  /// Returns whether the line was part of the log. One that began on the `explain` line ends at the next command.
  private mutating func continueLog(with text: String, number: Int, _ statements: inout [Statement]) -> Bool {
    let firstWord: String = String(text.drop(while: \.isWhitespace).prefix(24).prefix { !$0.isWhitespace && $0 != ";" })
    if log?.isOpenEnded == false, firstWord != "end",
      firstWord.hasPrefix("#") || CommandTable.spec(named: firstWord) != nil
    {
      statements.append(closeLog())
      return false
    }
    if log?.isOpenEnded == true || !firstWord.isEmpty { currentLine = number }
    if text.trimmingCharacters(in: .whitespaces) == "end" {
      statements.append(closeLog())
    } else {
      log?.lines.append(text)
    }
    return true
  }

  private mutating func closeLog() -> Statement {
    var lines: [String] = log?.lines ?? []
    while lines.last?.allSatisfy(\.isWhitespace) == true { lines.removeLast() }
    log = nil
    let text: String = String(lines.joined(separator: "\n").dropFirst("explain".count))
    return Statement(
      lines: lines + (lines.count > 1 || text.isEmpty ? ["end"] : []), line: firstLine, lastLine: currentLine,
      action: .success(.session(.look(.explain(text)))))
  }
}
