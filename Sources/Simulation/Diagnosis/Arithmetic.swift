import BatchUpdates
import CollectionKit
import Reports

/// Says in plain words what the numbers in one of UIKit's messages mean.
enum Arithmetic {
  static func list(_ counts: [Int]) -> String {
    "[" + counts.prefix(12).map(String.init).joined(separator: ", ") + (counts.count > 12 ? ", ...]" : "]")
  }

  static func explain(_ template: MessageTemplate, _ n: [Int]) -> [String] {
    guard n.count == template.numberCount else { return [] }
    switch template {
    case .deleteMissingItem: return [range("A delete or a reload", "before", item: n[0], section: n[1], count: n[2])]
    case .insertMissingItem: return [range("An insert", "after", item: n[0], section: n[1], count: n[2])]
    case .moveMissingItem: return [range("A move's source", "before", item: n[1], section: n[0], count: n[2])]
    case .moveToMissingItem: return [range("A move's destination", "after", item: n[3], section: n[2], count: n[4])]
    case .deleteMissingSection, .moveMissingSection: return [range("before", section: n[0], count: n[1])]
    case .deleteFromMissingSection: return [range("before", section: n[1], count: n[2])]
    case .moveFromMissingSection: return [range("before", section: n[0], count: n[2])]
    case .insertMissingSection: return [range("after", section: n[0], count: n[1])]
    case .insertIntoMissingSection, .moveSectionToMissing: return [range("after", section: n[1], count: n[2])]
    case .moveToMissingSection: return [range("after", section: n[2], count: n[4])]
    case .sectionCount:
      let expected: Int = n[1] + n[2] - n[3]
      return [
        "Sections: \(n[1]) before + \(n[2]) inserted - \(n[3]) deleted = \(expected), but the data source reports \(n[0]): \(gap(n[0] - expected))."
      ]
    case .itemCount:
      let expected: Int = n[2] + n[3] - n[4] + n[5] - n[6]
      let moves: String = n[5] + n[6] > 0 ? " + \(n[5]) moved in - \(n[6]) moved out" : ""
      return [
        "Section \(n[0]): \(n[2]) before + \(n[3]) inserted - \(n[4]) deleted\(moves) = \(expected), but the data source "
          + "reports \(n[1]): \(gap(n[1] - expected))."
      ]
    case .deleteAndReload, .deleteAndMoveItem, .deleteAndMoveSection, .itemMovedTwice, .sectionMovedTwice:
      return ["An old path can have only one fate in a batch, and this one has two."]
    case .insertAndMoveItem, .insertAndMoveSection, .itemsMovedToOne, .sectionsMovedToOne:
      return ["A new path can be filled only once in a batch, and this one is filled twice."]
    default: return []
    }
  }

  private static func gap(_ difference: Int) -> String {
    difference == 0 ? "the sum is right" : "\(abs(difference)) too \(difference > 0 ? "many" : "few")"
  }

  private static func range(_ subject: String, _ side: String, item: Int, section: Int, count: Int) -> String {
    let valid: String =
      count == 0 ? "no path in it is valid" : "its last path is \(section).\(count - 1), not \(section).\(item)"
    return
      "\(subject) counts in the state \(side) the batch. There section \(section) has \(count.counting("item")), so \(valid)."
  }

  private static func range(_ side: String, section: Int, count: Int) -> String {
    "That path counts in the state \(side) the batch, which has \(count.counting("section")), so there is no section \(section)."
  }
}
