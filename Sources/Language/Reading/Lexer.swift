import Reports

struct Token {
  var text: String
  /// In Unicode scalars.
  var columns: Range<Int>
  var isQuoted: Bool = false
  /// A `*` or `:` straight after a quoted word. After a bare one it is part of `text`.
  var suffix: Unicode.Scalar?

  /// The text in lower case, if it can be a keyword.
  var keyword: String? { isQuoted || text.utf8.count > 64 ? nil : text.lowercased() }
}

/// Splits one line into commands, and each into words. It forgives what web pages and chat apps do to text.
struct Lexer {
  private let scalars: [Unicode.Scalar]
  private var position: Int = 0

  init(_ line: String) { scalars = Array(line.unicodeScalars) }

  var isAtEnd: Bool { position >= scalars.count }

  func text(_ range: Range<Int>) -> String { String(String.UnicodeScalarView(scalars[range])) }

  /// The next word, if it is a bare one, without reading past it.
  func peekWord() -> String? {
    var copy: Lexer = self
    return (try? copy.nextToken(start: position))?.keyword
  }

  /// Everything after the next word, as it stands.
  mutating func takeRest() -> (whole: String, argument: String) {
    skipSpaces()
    let start: Int = position
    _ = try? nextToken(start: start)
    skipSpaces()
    defer { position = scalars.count }
    return (text(start..<scalars.count), text(position..<scalars.count))
  }

  /// The words up to the next `;`, with columns counted from the first. After an error the rest of the line is dropped.
  mutating func nextCommand() -> (text: String, tokens: Result<[Token], Diagnostic>) {
    skipSpaces()
    let start: Int = position
    var tokens: [Token] = []
    do {
      while let token = try nextToken(start: start) { tokens.append(token) }
    } catch {
      position = scalars.count
      return (text(start..<position), .failure(Diagnostic(thrown: error)))
    }
    if !isAtEnd { position = scalars[position] == ";" ? position + 1 : scalars.count }
    return (text(start..<start + (tokens.last?.columns.upperBound ?? 0)), .success(tokens))
  }

  private static func isSpace(_ scalar: Unicode.Scalar) -> Bool {
    scalar.isASCII
      ? scalar == " " || (9...13).contains(scalar.value)
      : scalar.properties.isWhitespace || [0xFEFF, 0x200B, 0x2060].contains(scalar.value)
  }

  private static func endsWord(_ scalar: Unicode.Scalar) -> Bool {
    isSpace(scalar) || scalar == ";" || scalar == "#" || scalar == "|"
  }

  /// The marks that can close a quotation which this one opens.
  private static func closers(of scalar: Unicode.Scalar) -> String.UnicodeScalarView? {
    switch scalar {
    case "\"", "“", "”", "„": "\"”“".unicodeScalars
    case "'", "‘": "'’".unicodeScalars
    default: nil
    }
  }

  private mutating func skipSpaces() {
    while !isAtEnd, Self.isSpace(scalars[position]) { position += 1 }
  }

  private mutating func nextToken(start: Int) throws -> Token? {
    skipSpaces()
    guard !isAtEnd, scalars[position] != ";", scalars[position] != "#" else { return nil }
    let first: Int = position
    var token: Token = Token(text: "", columns: 0..<0)
    if let closers = Self.closers(of: scalars[first]) {
      (token.text, token.isQuoted) = (try quotation(closers: closers, start: start), true)
      if !isAtEnd, scalars[position] == "*" || scalars[position] == ":" {
        token.suffix = scalars[position]
        position += 1
      }
      if !isAtEnd, scalars[position] == "," { position += 1 }
    } else if scalars[first] == "|" {
      (token.text, position) = ("|", first + 1)
    } else {
      token.text = bareWord()
    }
    token.columns = first - start..<position - start
    return token
  }

  /// A path as Xcode prints it has a space inside its brackets, which does not end the word.
  private mutating func bareWord() -> String {
    var word: String.UnicodeScalarView = String.UnicodeScalarView()
    var isBracketed: Bool = false
    while !isAtEnd, !Self.endsWord(scalars[position]) || (isBracketed && Self.isSpace(scalars[position])) {
      let scalar: Unicode.Scalar = scalars[position]
      if scalar == "[" || scalar == "]" { isBracketed = scalar == "[" && scalars[position...].prefix(48).contains("]") }
      if !Self.isSpace(scalar) { word.append(scalar) }
      position += 1
    }
    if word.last == ",", word.dropLast().first != nil { word.removeLast() }
    return String(word)
  }

  private mutating func quotation(closers: String.UnicodeScalarView, start: Int) throws -> String {
    let opening: Int = position
    // Straight quotes may hold curly ones, unless nothing else closes them.
    let isStraight: Bool = scalars[opening].isASCII && scalars[(opening + 1)...].contains(scalars[opening])
    var content: String.UnicodeScalarView = String.UnicodeScalarView()
    position += 1
    while !isAtEnd {
      let scalar: Unicode.Scalar = scalars[position]
      position += 1
      if isStraight ? scalar == scalars[opening] : closers.contains(scalar) { return String(content) }
      content.append(scalar == "\\" && !isAtEnd ? escape() : scalar == "\u{A0}" ? " " : scalar)
    }
    var error: Diagnostic = .error(.syntax, "this quotation is never closed")
    error.place = Diagnostic.Place(text: text(start..<scalars.count), columns: opening - start..<opening - start + 1)
    throw error
  }

  /// An escape that is not known stays as it was typed.
  private mutating func escape() -> Unicode.Scalar {
    let known: [Unicode.Scalar: Unicode.Scalar] = ["n": "\n", "t": "\t", "\\": "\\", "\"": "\"", "'": "'"]
    if let scalar = known[scalars[position]] {
      position += 1
      return scalar
    }
    guard scalars[position...].starts(with: ["u", "{"]),
      let close = scalars[position...].prefix(10).firstIndex(of: "}"),
      let scalar = UInt32(text(position + 2..<close), radix: 16).flatMap(Unicode.Scalar.init)
    else { return "\\" }
    position = close + 1
    return scalar
  }
}
