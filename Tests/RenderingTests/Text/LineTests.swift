import Rendering
import Testing

struct LineTests {
  @Test(arguments: [("abc", 3), ("日本語", 6), ("👍🏽", 2), ("e\u{301}", 1), ("", 0)])
  func widthCountsColumns(text: String, width: Int) {
    #expect(Line(text).width == width)
  }

  @Test func nothingThatSteersATerminalGetsThrough() {
    #expect(Line("a\u{1B}[2J\n\u{202E}").plainText == #"a\u{1b}[2J\n\u{202e}"#)
  }

  @Test(arguments: [
    (Ink.dim, "2"), (.bold, "1"), (.red, "1;31"), (.yellow, "1;33"), (.green, "32"), (.cyan, "36"),
    (.item(0), "38;5;33"), (.item(11), "38;5;33"),
  ])
  func neighboursInOneInkShareItsEscapes(ink: Ink, code: String) {
    let line = Line("a") + Line("b", ink) + Line("c", ink) + Line("  ")
    #expect(line.rendered(inColor: true) == "a\u{1B}[\(code)mbc\u{1B}[0m")
    #expect(line.rendered(inColor: false) == "abc")
  }

  @Test func paddingNeverShortens() {
    #expect((Line("日").padded(to: 4) + Line("|")).plainText == "日  |")
    #expect(Line("abc").padded(to: 2).plainText == "abc")
  }

  @Test(arguments: zip(0...7, ["", "a", "a", "a日", "a日", "a日本", "a日本z", "a日本z"]))
  func clippingNeverSplitsAWideCharacter(width: Int, text: String) {
    let line = Line("a") + Line("日本", .bold) + Line("z")
    #expect(line.clipped(to: width).plainText == text)
  }

  @Test func wrappedLinesStartUnderTheText() {
    let lines = Line.wrapping("one two three four", after: Line("- "), width: 9)
    #expect(lines.map(\.plainText) == ["- one two", "  three", "  four"])
  }

  @Test func anIndentReplacesTheLeadsWidth() {
    let lines = Line.wrapping("one two three", after: Line("tag: "), indent: 1, width: 10)
    #expect(lines.map(\.plainText) == ["tag: one", " two three"])
  }

  @Test(arguments: 1...30)
  func wrappingKeepsEveryWordAndOverflowsOnlyForALongOne(width: Int) {
    let text = "a bb 日本語 dddddddd e ff ggg"
    let lines = Line.wrapping(text, width: width)
    #expect(lines.map(\.plainText).joined(separator: " ") == text)
    for line in lines where line.plainText.contains(" ") {
      #expect(line.width <= width)
    }
  }
}
