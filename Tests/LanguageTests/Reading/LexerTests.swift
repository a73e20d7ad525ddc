import Language
import Reports
import Testing

struct LexerTests {
  @Test(arguments: [
    (#"plain"#, "plain"),
    (#""a ; # | b""#, "a ; # | b"),
    (#"'single'"#, "single"),
    (#"“curly”"#, "curly"),
    (#"„low“"#, "low"),
    (#"‘it’"#, "it"),
    (#""say “hi”""#, "say “hi”"),
    (#""mixed”"#, "mixed"),
    (#""""#, ""),
    (#""a\nb\tc\\d\"e\'""#, "a\nb\tc\\d\"e'"),
    (#""\u{1F600}""#, "😀"),
    (#""C:\data""#, #"C:\data"#),
    (#""\u{D800}""#, #"\u{D800}"#),
    (#""\u{41""#, #"\u{41"#),
    ("\"no\u{A0}break\"", "no break"),
    ("listed,", "listed"),
    (#""listed","#, "listed"),
    (",", ","),
  ])
  func aWordIsReadWithoutItsQuotes(typed: String, word: String) throws {
    #expect(try Parse.actions("save \(typed)") == [.save(word)])
  }

  @Test(arguments: ["\t", "   ", "\r", "\u{A0}", "\u{2003}", "\u{200B}", "\u{FEFF}", "\u{2060}"])
  func anySpaceSeparatesWords(space: String) throws {
    #expect(try Parse.actions("\(space)save\(space)x\(space)") == [.save("x")])
  }

  @Test func semicolonsSeparateCommandsAndAHashEndsTheLine() {
    let statements = Parse.statements("  rotate ;; add  2;undo# redo; reset")
    #expect(statements.map(\.text) == ["rotate", "add  2", "undo"])
  }

  @Test(arguments: ["", "   ", "# a comment", ";", " ; ; # x"])
  func aLineWithoutWordsIsNoStatement(line: String) {
    #expect(Parse.statements(line).isEmpty)
  }

  @Test func anOpenQuotationTakesTheRestOfTheLine() throws {
    let line = #"rotate; save "a; undo"#
    let mistake = try Parse.mistake(line)
    #expect(Parse.statements(line).count == 2)
    #expect(mistake.message == "this quotation is never closed")
    #expect(mistake.place == Diagnostic.Place(text: #"save "a; undo"#, columns: 5..<6))
  }

  @Test func aBracketThatIsNeverClosedDoesNotHoldSpaces() throws {
    #expect(try Parse.mistake("save [a b").message == "`b` is not expected here")
  }

  @Test func aLinePastTheLimitIsRefusedAndCutShort() {
    let line = String(repeating: "a", count: Limits.lineBytes + 1)
    let statements = StatementReader.statements(in: [line])
    #expect(statements.map(\.mistake?.code) == [.limit])
    #expect(statements.map(\.text) == [line.prefix(40) + "..."])
  }
}
