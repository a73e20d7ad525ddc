import BatchUpdates
import CollectionKit

/// Says in plain words what the numbers in one of UIKit's messages mean.
enum Arithmetic {
  /// The state that a path counts in.
  private enum Side: String {
    case before, after
  }

  private static let listedCountLimit: Int = 12

  /// `[3, 0, 5]`, cut short if it is long.
  static func list(_ counts: [Int]) -> String {
    var parts = counts.prefix(listedCountLimit).map(String.init)
    if counts.count > listedCountLimit { parts.append("...") }
    return "[\(parts.joined(separator: ", "))]"
  }

  /// `numbers` are those of the message, in its order. There is no paragraph for a message that is
  /// not about a batch.
  static func explain(_ template: MessageTemplate, _ numbers: [Int]) -> [String] {
    guard numbers.count == template.numberCount, let paragraph = paragraph(for: template, numbers)
    else { return [] }
    return [paragraph.text]
  }

  /// False if the numbers add up, or name a path that exists. Only a log can have such numbers.
  static func showsFault(_ template: MessageTemplate, _ numbers: [Int]) -> Bool {
    guard numbers.count == template.numberCount else { return true }
    return paragraph(for: template, numbers)?.showsFault ?? true
  }

  private static func paragraph(for template: MessageTemplate, _ numbers: [Int]) -> Paragraph? {
    switch template {
    case .deleteMissingItem:
      missingItem(
        ItemPath(numbers[1], numbers[0]), of: "A delete or a reload", .before, count: numbers[2])
    case .insertMissingItem:
      missingItem(ItemPath(numbers[1], numbers[0]), of: "An insert", .after, count: numbers[2])
    case .moveMissingItem:
      missingItem(
        ItemPath(numbers[0], numbers[1]), of: "A move's source", .before, count: numbers[2])
    case .moveToMissingItem:
      missingItem(
        ItemPath(numbers[2], numbers[3]), of: "A move's destination", .after, count: numbers[4])

    case .deleteMissingSection, .moveMissingSection:
      missingSection(numbers[0], .before, count: numbers[1])
    case .deleteFromMissingSection: missingSection(numbers[1], .before, count: numbers[2])
    case .moveFromMissingSection: missingSection(numbers[0], .before, count: numbers[2])
    case .insertMissingSection: missingSection(numbers[0], .after, count: numbers[1])
    case .insertIntoMissingSection, .moveSectionToMissing:
      missingSection(numbers[1], .after, count: numbers[2])
    case .moveToMissingSection: missingSection(numbers[2], .after, count: numbers[4])

    case .sectionCount:
      Sum(reported: numbers[0], before: numbers[1], inserted: numbers[2], deleted: numbers[3])
        .paragraph(about: "Sections")
    case .itemCount:
      Sum(
        reported: numbers[1], before: numbers[2], inserted: numbers[3], deleted: numbers[4],
        movedIn: numbers[5], movedOut: numbers[6]
      ).paragraph(about: "Section \(numbers[0])")

    case .deleteAndReload, .deleteAndMoveItem, .deleteAndMoveSection, .itemMovedTwice,
      .sectionMovedTwice:
      Paragraph(text: "An old path can have only one fate in a batch, and this one has two.")
    case .insertAndMoveItem, .insertAndMoveSection, .itemsMovedToOne, .sectionsMovedToOne:
      Paragraph(
        text: "A new path can be filled only once in a batch, and this one is filled twice.")

    case .scrollToMissingItem, .scrollToMissingSection, .scrollToInvalidPath,
      .countOfMissingSection,
      .staleAttributes, .missingAttributes, .supplementaryMoved, .duplicateItems,
      .duplicateSections,
      .negativeSize, .zeroItemSize, .undefinedFlow, .layoutLoop, .indexOutOfRange,
      .emptyGroup, .repeatedElementKind, .insetsOnEstimatedAxis, .noRoom:
      nil
    }
  }

  private static func missingItem(
    _ path: ItemPath, of update: String, _ side: Side, count: Int
  ) -> Paragraph {
    let section = path.section
    let exists = path.item < count
    let conclusion =
      if exists {
        "\(section).\(path.item) is in range"
      } else if count == 0 {
        "no path in it is valid"
      } else {
        "its last path is \(section).\(count - 1), not \(section).\(path.item)"
      }
    let text = """
      \(update) counts in the state \(side.rawValue) the batch. \
      There section \(section) has \(count.counting("item")), so \(conclusion).
      """
    return Paragraph(text: text, showsFault: !exists)
  }

  private static func missingSection(_ section: Int, _ side: Side, count: Int) -> Paragraph {
    let exists = section < count
    let conclusion = exists ? "section \(section) is in range" : "there is no section \(section)"
    let text = """
      That path counts in the state \(side.rawValue) the batch, which has \
      \(count.counting("section")), so \(conclusion).
      """
    return Paragraph(text: text, showsFault: !exists)
  }
}

/// What some numbers mean.
private struct Paragraph {
  let text: String
  var showsFault: Bool = true
}

/// The sum that UIKit does for the sections, or for one section's items.
private struct Sum {
  let reported: Int
  let before: Int
  let inserted: Int
  let deleted: Int
  var movedIn: Int = 0
  var movedOut: Int = 0

  func paragraph(about name: String) -> Paragraph {
    let expected = before + inserted - deleted + movedIn - movedOut
    var terms = "\(before) before + \(inserted) inserted - \(deleted) deleted"
    if movedIn + movedOut > 0 { terms += " + \(movedIn) moved in - \(movedOut) moved out" }
    let text = """
      \(name): \(terms) = \(expected), but the data source reports \(reported): \
      \(gap(reported - expected)).
      """
    guard reported == expected else { return Paragraph(text: text) }
    return Paragraph(text: "\(name): \(terms) = \(expected), as reported.", showsFault: false)
  }

  private func gap(_ excess: Int) -> String {
    excess > 0 ? "\(excess) too many" : "\(-excess) too few"
  }
}
