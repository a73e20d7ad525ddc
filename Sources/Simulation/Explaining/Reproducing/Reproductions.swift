import BatchUpdates
import CollectionKit
import Reports

/// Scripts for the messages that do not come from a batch's validation.
enum Reproductions {
  /// The messages that only a layout of the user's own can raise.
  static let needingOwnCode: Set<MessageTemplate> = [
    .supplementaryMoved, .emptyGroup, .repeatedElementKind, .insetsOnEstimatedAxis,
  ]

  /// The last system that throws for bad attributes, and that has the old scrolling message.
  private static let oldSystem: [Command] = Command.selecting(SystemVersion(12))

  /// Nil for a batch's message, for one that needs the user's code, and past the limits.
  static func commands(
    raising template: MessageTemplate, _ numbers: [Int], log: String
  ) -> [Command]? {
    guard numbers.allSatisfy({ $0 < Limits.items }) else { return nil }

    var next = MessageNumbers(numbers)
    switch template {
    case .scrollToMissingItem:
      let item = next.number()
      let count = next.number()
      let section = next.number()
      return [data(count, inSection: section), scroll(to: ItemPath(section, item))]
    case .scrollToMissingSection:
      let section = next.number()
      return [emptySections(next.number()), scroll(to: ItemPath(section, 0))]
    case .scrollToInvalidPath:
      let path = next.indexPath()
      return oldSystem + [data(path.item, inSection: path.section), scroll(to: path)]
    case .countOfMissingSection:
      let section = next.number()
      return [emptySections(next.number()), .count(section: section)]

    case .staleAttributes: return staleAttributes(at: next.indexPath())
    case .missingAttributes: return missingAttributes(at: next.indexPath())
    case .layoutLoop: return waterfall(flaw: "layout-loop")
    case .negativeSize: return [data(1), .edit(.both, .size(nil, .exact(RelativeSize(-1, 50))))]
    case .zeroItemSize: return [itemSize(.zero)]
    case .undefinedFlow:
      return oversizeItem(isHorizontal: LogText(log).contains("the item height must"))
    case .noRoom: return noRoom
    case .indexOutOfRange: return indexOutOfRange

    case .duplicateItems:
      return [.apply([NamedSection(items: eachTwice(in: log).map { NewItem(id: $0) })])]
    case .duplicateSections:
      return [.apply(eachTwice(in: log).map { NamedSection(name: $0) })]

    case .supplementaryMoved, .emptyGroup, .repeatedElementKind, .insetsOnEstimatedAxis:
      return nil

    // `BatchRecipe` has the scripts for these.
    case .deleteAndReload, .deleteAndMoveItem, .deleteAndMoveSection, .deleteMissingSection,
      .deleteMissingItem, .deleteFromMissingSection, .insertAndMoveItem, .insertAndMoveSection,
      .insertMissingSection, .insertMissingItem, .insertIntoMissingSection, .moveMissingSection,
      .moveSectionToMissing, .moveMissingItem, .moveFromMissingSection, .moveToMissingItem,
      .moveToMissingSection, .sectionMovedTwice, .itemMovedTwice, .sectionsMovedToOne,
      .itemsMovedToOne, .sectionCount, .itemCount:
      return nil
    }
  }

  // MARK: Scripts

  /// Deletes the last item while it is on screen, under a layout that keeps its old attributes.
  private static func staleAttributes(at path: ItemPath) -> [Command] {
    let lastItemOnFirstScreen = 5

    var commands = oldSystem
    commands.append(data(path.item + 1, inSection: path.section))
    commands += waterfall(flaw: "stale-cache")
    if path.item > lastItemOnFirstScreen {
      commands.append(scroll(to: path))
    }
    commands.append(.edit(.both, Edit(.delete(path))))
    return commands
  }

  /// Scrolls to the item from far away, since the view has the attributes of those nearby.
  private static func missingAttributes(at path: ItemPath) -> [Command] {
    let firstFarItem = 20
    let severalScreensOfItems = 60
    let isNearStart = path.item < firstFarItem
    let count = isNearStart ? severalScreensOfItems : path.item + 1

    var commands = oldSystem
    commands.append(data(count, inSection: path.section))
    commands += waterfall(flaw: "missing-item-attributes")
    if isNearStart {
      commands.append(.viewport(.scrollToEnd))
    }
    commands.append(scroll(to: path))
    return commands
  }

  /// An item that is too large across a view of 375x667.
  private static func oversizeItem(isHorizontal: Bool) -> [Command] {
    guard isHorizontal else { return [data(1), itemSize(CGSize(width: 400, height: 50))] }
    let direction = Command.set("scrollDirection", .word("horizontal"), section: nil)
    return [data(1), direction, itemSize(CGSize(width: 50, height: 700))]
  }

  /// Makes the view so narrow that the insets of the store's grid take all of its width.
  private static var noRoom: [Command] {
    [
      data(1, inSection: 1),
      .layout(.builtIn(.store), keepsPlace: false),
      .viewport(.resize(RelativeSize(32, 667))),
    ]
  }

  /// Deletes an item that is off screen from the model alone, and then scrolls to it.
  private static var indexOutOfRange: [Command] {
    let count = 80
    let last = ItemPath(0, count - 1)
    return [data(count), .edit(.model, Edit(.delete(last))), .viewport(.scrollToEnd)]
  }

  private static func eachTwice(in log: String) -> [String] {
    RepeatedIdentifiers.read(from: log).flatMap { [$0, $0] }
  }

  // MARK: Commands

  private static func data(_ count: Int, inSection section: Int = 0) -> Command {
    .data(.counts(SmallestCounts.items(count, inSection: section)))
  }

  private static func emptySections(_ count: Int) -> Command {
    .data(.counts(SmallestCounts.sections(count)))
  }

  private static func scroll(to path: ItemPath) -> Command {
    .viewport(.scrollToItem(.path(path), nil))
  }

  private static func itemSize(_ size: CGSize) -> Command {
    .set("itemSize", .size(size), section: nil)
  }

  private static func waterfall(flaw: String) -> [Command] {
    [.layout(.builtIn(.waterfall), keepsPlace: false), .set("flaw", .word(flaw), section: nil)]
  }
}
