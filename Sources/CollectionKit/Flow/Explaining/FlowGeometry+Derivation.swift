import BatchUpdates

extension FlowGeometry {
  /// How many sections the derivation of the content size spells out.
  private static let listedSections: Int = 8

  /// Nil if there is no such item.
  func derivation(of path: ItemPath) -> Derivation? {
    FlowItemExplainer(path, in: self)?.derivation
  }

  /// How the sections add up to the content size.
  var contentDerivation: Derivation {
    var derivation = Derivation()
    let listed = sections.prefix(Self.listedSections)
    for (index, section) in listed.enumerated() {
      derivation.add("Section \(index): \(section.sumOfParts).", .recorded)
    }
    if let lastListed = listed.last, sections.count > listed.count {
      let rest = length - lastListed.end
      derivation.add("\(sections.count - listed.count) more sections add \(rest.spelled).")
    }

    let words = FlowWords(axis)
    derivation.add(
      "The \(words.length) is their sum, \(length.spelled), and is not padded to fill the view.",
      .recorded)
    derivation.add(
      "The \(words.breadth) is the view's less its adjusted insets: \(breadth.spelled).",
      .inferred)
    return derivation
  }
}

extension FlowSection {
  fileprivate var sumOfParts: String {
    let spacing = FlowWords.spell(lines.lineSpacing)
    let terms = [
      "header \(headerHeight.spelled)",
      "inset \(insets.top.spelled)",
      "\(lines.count.counting("line")) with spacing \(spacing) (\(FlowWords.spell(lines.height)))",
      "inset \(insets.bottom.spelled)",
      "footer \(footerHeight.spelled)",
    ]
    return "\(terms.joined(separator: " + ")) = \((end - start).spelled)"
  }
}
