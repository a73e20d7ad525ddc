// The guesses for sizes, insets, lengths and counts. In each, the first rule that fits counts.
extension Guesser {
  private static var defaultSpacing: Guess { .filler("10") }
  private static var defaultSpan: Guess { .filler("1") }
  private static var defaultColumnCount: Guess { .filler("2") }

  /// Swift for the size of the item that the question is about, or of any item.
  var itemSize: String {
    question.path.map { "size(at: \($0))" } ?? "Self.defaultItemSize"
  }

  var size: Guess {
    if let supplementary = supplementarySize(taking: "") { return supplementary }
    guard question.path != nil else { return .filler(itemSize, "100x100") }
    return .informed(itemSize, "the item's size")
  }

  var insets: Guess {
    .setting("sectionInset", metric("inset"), otherwise: .zero)
  }

  var length: Guess? {
    if question.says("spacing", "space", "gap", "gutter", "padding", "margin") { return spacing }
    if let supplementary = supplementarySize(taking: "?.\(side)") { return supplementary }
    if question.says("inset", "offset") { return .filler("0") }
    return textLength ?? proportionalLength ?? itemSide
  }

  func count(as type: String) -> Guess? {
    let isOfOneItem = question.givenPath != nil && question.says("column", "row", "scale", "size")
    if question.says("span") || isOfOneItem {
      return Self.defaultSpan
    }
    if question.says("column", "rows", "lines", "perrow") {
      return Self.defaultColumnCount
    }
    if question.says("numberofsections", "sectioncount") {
      return .informed("\(type)(sectionCount)", "the number of sections")
    }
    if question.says("numberofitems", "itemcount") {
      return .informed("\(type)(itemCount(inSection: \(question.section)))", "the number of items")
    }
    return length?.converted(toInteger: type)
  }

  private var side: String { question.asksForWidth ? "width" : "height" }

  /// Swift for the section's own value, which may be nil.
  private func metric(_ name: String) -> String {
    "metric(.\(name), inSection: \(question.section))"
  }

  private var spacing: Guess {
    let fallback = Self.defaultSpacing
    if question.says("line", "row", "vertical") {
      return .setting("minimumLineSpacing", metric("lineSpacing"), otherwise: fallback)
    }
    return .setting("minimumInteritemSpacing", metric("interitemSpacing"), otherwise: fallback)
  }

  /// `suffix` is Swift that takes one side of an optional size, or is empty for the whole size.
  private func supplementarySize(taking suffix: String) -> Guess? {
    if let kind = ["header", "footer"].first(where: { question.says($0) }) {
      return .setting("\(kind)ReferenceSize", metric("\(kind)Size") + suffix, otherwise: .zero)
    }
    return question.says("supplementary", "decoration") ? .zero : nil
  }

  private var textLength: Guess? {
    guard let path = question.path,
      question.says("annotation", "caption", "comment", "description", "title", "label", "text")
    else { return nil }

    if question.asksForWidth {
      return .informed(
        "TextMetrics(fontSize: 17).size(of: text(at: \(path)), wrappedAt: .infinity).width",
        "the width of the item's text")
    }
    let width = question.givenWidth ?? "\(itemSize).width"
    return .informed(
      "textHeight(at: \(path), width: \(width), fontSize: 10)",
      "the height of the item's text")
  }

  private var proportionalLength: Guess? {
    guard let path = question.path else { return nil }

    let ratio = "aspectRatio(at: \(path))"
    if question.says("ratio", "aspect") {
      return question.says("height")
        ? .informed(ratio, "the item's height over its width")
        : .informed("1 / \(ratio)", "the item's width over its height")
    }
    guard let width = question.givenWidth, !question.asksForWidth else { return nil }
    return .informed("\(width) * \(ratio)", "the item's height at that width")
  }

  private var itemSide: Guess? {
    guard question.says("width", "height", "length", "size", "dimension") else { return nil }

    let expression = "\(itemSize).\(side)"
    guard question.path != nil else { return .filler(expression, "100") }
    return .informed(expression, "the item's \(side)")
  }
}
