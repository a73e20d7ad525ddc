import Reports

/// The words of one command, read from left to right. Each mistake comes back with its place.
struct Arguments {
  /// The command as it was typed.
  let text: String
  private let tokens: [Token]
  private var index: Int = 0
  /// The keywords that were tried at the next word, for "expected" and "did you mean".
  private var triedKeywords: [String] = []

  init(_ tokens: [Token], in text: String) {
    self.tokens = tokens
    self.text = text
  }

  // MARK: Words

  /// The next word, which stays unread.
  var peek: Token? { token(ahead: 0) }
  /// The word that was read last.
  var previous: Token? { token(ahead: -1) }
  var remaining: Int { tokens.count - index }
  var isAtEnd: Bool { remaining == 0 }

  /// The word that lies `distance` words past the next one.
  func token(ahead distance: Int) -> Token? {
    tokens.indices.contains(index + distance) ? tokens[index + distance] : nil
  }

  /// Reads the next word, whatever it is.
  @discardableResult
  mutating func next() -> Token? {
    guard let token = peek else { return nil }
    index += 1
    triedKeywords = []
    return token
  }

  /// Reads a name or some text. `description` says in an error what was wanted.
  mutating func word(_ description: String) throws -> String {
    guard let token = peek, !token.isSectionBreak else { throw expected(description) }
    next()
    return token.text
  }

  // MARK: Keywords

  /// Reads a keyword if it comes next. The first spelling is the one to suggest.
  mutating func take(_ spellings: String...) -> Bool {
    guard let word = peek?.keyword, spellings.contains(word) else {
      triedKeywords.append(spellings[0])
      return false
    }
    next()
    return true
  }

  /// Reads a word such as `to`, which may be left out.
  mutating func skip(_ keyword: String) {
    _ = take(keyword)
  }

  /// Reads the name of a case if one comes next.
  mutating func take<Choice: CaseIterable & RawRepresentable<String>>(_: Choice.Type) -> Choice? {
    Choice.allCases.first { take($0.rawValue) }
  }

  /// Reads the name of a case, which must come next.
  mutating func choice<Choice: CaseIterable & RawRepresentable<String>>(
    _ type: Choice.Type
  ) throws -> Choice {
    guard let choice = take(type) else {
      throw expected(Self.alternatives(type.allCases.map(\.rawValue)))
    }
    return choice
  }

  /// Reads `on` or `off` if one comes next.
  mutating func takeFlag() -> Bool? {
    if take("on", "true", "yes") { return true }
    if take("off", "false", "no") { return false }
    return nil
  }

  mutating func flag() throws -> Bool {
    guard let flag = takeFlag() else { throw expected("on or off") }
    return flag
  }

  // MARK: Errors

  /// An error at the first word that is still unread, if one is.
  var leftoverError: Diagnostic? {
    guard let token = peek else { return nil }
    return errorWithSuggestion("\(token.text.abridged.quotedIfOdd) is not expected here", at: token)
  }

  /// An error that lists the keywords which could have come next.
  var expectedKeyword: Diagnostic { expected(Self.alternatives(triedKeywords)) }

  /// An error at the next word, or at the end if there is none.
  func expected(_ description: String) -> Diagnostic {
    guard let token = peek else { return error("expected \(description)", at: nil) }
    let found = token.text.abridged.quotedIfOdd
    return errorWithSuggestion("expected \(description), not \(found)", at: token)
  }

  /// An error at `token`. Without a token, it points to where the next word would start.
  func error(_ message: String, code: DiagnosticCode = .syntax, at token: Token?) -> Diagnostic {
    let nextColumn = (tokens.last?.columns.upperBound ?? 0) + 1
    let columns = token?.columns ?? nextColumn..<nextColumn + 1

    var mistake = Diagnostic.error(code, message)
    mistake.place = Diagnostic.Place(text: text, columns: columns)
    return mistake
  }

  private func errorWithSuggestion(_ message: String, at token: Token) -> Diagnostic {
    var mistake = error(message, at: token)
    mistake.suggestion = token.text.nearest(among: triedKeywords)
    return mistake
  }

  /// `a, b or c`.
  private static func alternatives(_ words: [String]) -> String {
    guard let last = words.last, words.count > 1 else { return words.joined() }
    return words.dropLast().joined(separator: ", ") + " or " + last
  }
}
