/// Breaks one paragraph into lines, filling each as far as it can. All lengths are in columns.
struct LineBreaker {
  private let columnLimit: Int
  private var finishedLines: [Int] = []
  private var line: Int = 0
  /// The spaces between the line so far and the word being read.
  private var spaces: Int = 0
  private var word: Int = 0

  private init(columnLimit: Int) {
    self.columnLimit = columnLimit
  }

  /// The length of each line. An empty paragraph has one line, of no length.
  static func lineLengths(of paragraph: Substring, columnLimit: Int) -> [Int] {
    var breaker = LineBreaker(columnLimit: columnLimit)
    for character in paragraph {
      breaker.read(character)
    }
    breaker.endWord()
    return breaker.finishedLines + [breaker.line]
  }

  private mutating func read(_ character: Character) {
    if character == " " || character == "\t" {
      endWord()
      spaces += 1
      return
    }

    // A wide character is a word of its own, since such scripts do not use spaces.
    let columns = character.columns
    let isWide = columns > 1
    if isWide || word + columns > columnLimit { endWord() }
    word += columns
    if isWide { endWord() }
  }

  /// Puts the word on this line if it fits, and otherwise on the next.
  private mutating func endWord() {
    guard word > 0 else { return }

    if line == 0 {
      line = word
    } else if line + spaces + word <= columnLimit {
      line += spaces + word
    } else {
      finishedLines.append(line)
      line = word
    }
    spaces = 0
    word = 0
  }
}
