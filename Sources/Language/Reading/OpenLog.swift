import Foundation
import Reports

/// A crash log that is being read for `explain`. Its text is raw: `;`, `#` and quotes mean nothing.
struct OpenLog {
  private static let commandName: String = "explain"
  /// Longer than any diagnostic code.
  private static let codeLengthLimit: Int = 80
  /// Longer than any command's name.
  private static let nameLengthLimit: Int = 24

  /// `explain` stood alone on its line, so the log runs up to `end` whatever it holds.
  let isOpenEnded: Bool
  private var lines: [String]
  private let firstLine: Int
  private var lastLine: Int

  /// Nil unless the lexer's next command is an `explain` of something other than a code.
  init?(startingAt lexer: Lexer, line: Int) {
    guard lexer.nextKeyword == Self.commandName else { return nil }

    let argument = lexer.restAfterNextWord
    let beforeNextCommand = argument.prefix(Self.codeLengthLimit).prefix { $0 != ";" && $0 != "#" }
    let code = beforeNextCommand.trimmingCharacters(in: .whitespaces).lowercased()
    guard Glossary.entry(named: code) == nil else { return nil }

    isOpenEnded = argument.isEmpty
    lines = [lexer.rest]
    firstLine = line
    lastLine = line
  }

  /// Whether any line has followed the one that says `explain`.
  var hasFurtherLines: Bool { lines.count > 1 }

  /// Whether the log stops short of this line.
  ///
  /// One that began on the `explain` line stops at the next command or comment.
  func stops(before text: String) -> Bool {
    guard !isOpenEnded else { return false }
    let word = Self.firstWord(of: text)
    return word.hasPrefix("#") || CommandTable.spec(named: word) != nil
  }

  /// Takes the next line, and returns the statement if that line is `end`.
  mutating func read(_ text: String, line: Int) -> Statement? {
    if isOpenEnded || !Self.firstWord(of: text).isEmpty { lastLine = line }
    if text.trimmingCharacters(in: .whitespaces) == BlockWord.end.rawValue { return statement }
    lines.append(text)
    return nil
  }

  /// The `explain` command for the lines so far.
  var statement: Statement {
    var spelling = lines
    while spelling.last?.allSatisfy(\.isWhitespace) == true {
      spelling.removeLast()
    }
    let log = String(spelling.joined(separator: "\n").dropFirst(Self.commandName.count))

    // With `end` after them, the lines read back as the same statement.
    if spelling.count > 1 || log.isEmpty { spelling.append(BlockWord.end.rawValue) }
    return Statement(
      lines: spelling,
      line: firstLine,
      lastLine: lastLine,
      action: .success(.look(.explain(log)))
    )
  }

  private static func firstWord(of text: String) -> String {
    let start = text.drop(while: \.isWhitespace).prefix(nameLengthLimit)
    return String(start.prefix { !$0.isWhitespace && $0 != ";" })
  }
}
