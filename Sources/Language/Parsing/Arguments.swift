import Reports

/// The words of one command, read from left to right. Each mistake comes back with its place.
struct Arguments {
  let text: String
  private let tokens: [Token]
  private var index: Int = 0
  /// The keywords that were tried at the current word, for "did you mean".
  private var tried: [String] = []

  init(_ tokens: [Token], in text: String) {
    self.tokens = tokens
    self.text = text
  }

  var peek: Token? { index < tokens.count ? tokens[index] : nil }
  var previous: Token? { index > 0 ? tokens[index - 1] : nil }
  var remaining: Int { tokens.count - index }
  var isAtEnd: Bool { remaining == 0 }

  @discardableResult
  mutating func next() -> Token? {
    guard let token = peek else { return nil }
    (index, tried) = (index + 1, [])
    return token
  }

  /// Reads a keyword if it comes next. The first spelling is the one to suggest.
  mutating func take(_ spellings: String...) -> Bool {
    guard let word = peek?.keyword, spellings.contains(word) else {
      tried.append(spellings[0])
      return false
    }
    next()
    return true
  }

  mutating func take<Choice: CaseIterable & RawRepresentable<String>>(_: Choice.Type) -> Choice? {
    Choice.allCases.first { take($0.rawValue) }
  }

  mutating func choice<Choice: CaseIterable & RawRepresentable<String>>(_ type: Choice.Type) throws -> Choice {
    guard let choice = take(type) else { throw expected(Self.either(type.allCases.map(\.rawValue))) }
    return choice
  }

  mutating func word(_ description: String) throws -> String {
    guard peek?.keyword != "|", let token = next() else { throw expected(description) }
    return token.text
  }

  mutating func flag() throws -> Bool {
    if take("on", "true", "yes") { return true }
    if take("off", "false", "no") { return false }
    throw expected("on or off")
  }

  func finish() throws {
    guard let token = peek else { return }
    var mistake: Diagnostic = error("\(token.text.abridged.quotedIfOdd) is not expected here", at: token)
    mistake.suggestion = token.text.nearest(among: tried)
    throw mistake
  }

  /// An error at the next word, or at the end if there is none.
  func expected(_ description: String) -> Diagnostic {
    guard let token = peek else { return error("expected \(description)", at: nil) }
    var mistake: Diagnostic = error("expected \(description), not \(token.text.abridged.quotedIfOdd)", at: token)
    mistake.suggestion = token.text.nearest(among: tried)
    return mistake
  }

  /// An error that lists the keywords which could have come next.
  var expectedKeyword: Diagnostic { expected(Self.either(tried)) }

  func error(_ message: String, code: DiagnosticCode = .syntax, at token: Token?) -> Diagnostic {
    let end: Int = (tokens.last?.columns.upperBound ?? 0) + 1
    var mistake: Diagnostic = .error(code, message)
    mistake.place = Diagnostic.Place(text: text, columns: token?.columns ?? end..<end + 1)
    return mistake
  }

  private static func either(_ words: [String]) -> String {
    words.count < 2 ? words.joined() : words.dropLast().joined(separator: ", ") + " or " + words[words.count - 1]
  }
}
