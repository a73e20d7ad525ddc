import Language

/// Commands with their recorded output and commentary, or a plain script.
struct Transcript {
  /// One line of input, with the commentary above it and the output below it.
  struct Entry {
    let commentary: [String]
    let lineNumber: Int
    /// The line as it stands in the file.
    let writtenLine: String
    /// The line without its prompt.
    let input: String
    var output: [String] = []
  }

  /// One statement, which may take several entries or share one.
  struct Step {
    let statement: Statement
    let commentary: [String]
    /// Its recorded output says that it fails.
    let recordsFailure: Bool
  }

  /// There is no prompt anywhere, so every line is input or commentary.
  let isPlainScript: Bool
  private(set) var entries: [Entry] = []
  /// The commentary after the last entry.
  private(set) var closingCommentary: [String] = []
  /// The indentation that the whole transcript has, as when it is pasted from a page.
  private let margin: String

  init(lines: [String], firstLineNumber: Int = 1) {
    let firstCommand = lines.first(where: TranscriptSyntax.startsCommand)
    isPlainScript = firstCommand == nil
    margin = String(firstCommand?.prefix(while: \.isWhitespace) ?? "")

    for (number, line) in zip(firstLineNumber..., lines) {
      read(line, number: number)
    }
  }

  var steps: [Step] {
    var reader = StatementReader()
    var statements = reader.read(entries.map { ($0.lineNumber, $0.input) })
    statements += reader.finish()

    var passedCount = 0
    return statements.map { statement in
      let newEntries = entries[passedCount...].prefix { $0.lineNumber <= statement.lastLine }
      passedCount += newEntries.count

      let output = entries[..<passedCount].last?.output ?? []
      return Step(
        statement: statement,
        commentary: newEntries.flatMap(\.commentary),
        recordsFailure: output.contains(where: TranscriptSyntax.isFailure))
    }
  }

  /// The same commands and commentary with other output, by the number of the line that it follows.
  ///
  /// A plain script gets prompts, and so becomes a transcript.
  func lines(withOutput outputs: [Int: [String]]) -> [String] {
    var lines: [String] = []
    var reader = StatementReader()

    for entry in entries {
      lines += entry.commentary

      if isPlainScript {
        let prompt = TranscriptSyntax.prompt(isContinuing: reader.isContinuing)
        lines.append(prompt + entry.input.unindented)
        _ = reader.read([(entry.lineNumber, entry.input)])
      } else {
        lines.append(entry.writtenLine)
      }

      for line in outputs[entry.lineNumber] ?? [] {
        lines.append(line.isEmpty ? "" : margin + TranscriptSyntax.escaped(line))
      }
    }
    return lines + closingCommentary
  }

  // MARK: Reading

  private mutating func read(_ line: String, number: Int) {
    if TranscriptSyntax.isCommentary(line) {
      closingCommentary.append(line)
    } else if let input = isPlainScript ? line : TranscriptSyntax.input(of: line) {
      let commentary = closingCommentary
      closingCommentary = []
      entries.append(
        Entry(commentary: commentary, lineNumber: number, writtenLine: line, input: input))
    } else if entries.isEmpty {
      // Whatever stands above the first command, such as a title, is kept as it is.
      closingCommentary.append(line)
    } else {
      readOutput(line)
    }
  }

  private mutating func readOutput(_ line: String) {
    // Blank lines were taken for commentary, and are output after all now that more follows them.
    let blankCount = closingCommentary.prefix { $0.unindented.isEmpty }.count
    closingCommentary.removeFirst(blankCount)

    let indentation = line.prefix(margin.count).prefix(while: \.isWhitespace)
    let text = TranscriptSyntax.unescaped(line.dropFirst(indentation.count))
    entries[entries.count - 1].output += Array(repeating: "", count: blankCount) + [text]
  }
}
