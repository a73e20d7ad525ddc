import BatchUpdates
import Reports

/// The places and the size that one step of `fuzz` may use, all in one section of the model.
///
/// Users keep seeds in their transcripts, so the order of the draws must not change.
struct RandomEdit {
  private enum Kind {
    case viewport(RandomMove)
    case delete, move, reload, resize, scrollToItem, deleteAndInsert, insert
  }

  /// A kind that stands twice is twice as likely.
  private static let kinds: [Kind] =
    RandomMove.weighted.map(Kind.viewport)
    + [
      .delete, .delete, .move, .reload, .resize, .scrollToItem, .deleteAndInsert, .insert, .insert,
    ]
  private static let sides: ClosedRange<Int> = 40...200

  private let itemCount: Int
  /// Where a new item or, if there is no section, a new section can go.
  private let vacancy: ItemPath
  private let item: ItemPath
  private let otherItem: ItemPath
  private let size: RelativeSize

  init(counts: [Int], using generator: inout SeededGenerator) {
    let section = generator.draw(0...max(0, counts.count - 1))
    itemCount = counts.isEmpty ? 0 : counts[section]
    let place = ItemPath(section, generator.draw(0...itemCount))
    vacancy = counts.isEmpty ? ItemPath(section: 0) : place

    let items = 0...max(0, itemCount - 1)
    item = ItemPath(section, generator.draw(items))
    otherItem = ItemPath(section, generator.draw(items))
    size = generator.drawSize(sides: Self.sides)
  }

  func command(using generator: inout SeededGenerator) -> Command {
    switch generator.pick(Self.kinds) {
    case .viewport(let move): .viewport(move.command(using: &generator))
    case _ where itemCount < 2: edit(.insert(vacancy))
    case .insert: edit(.insert(vacancy))
    case .delete: edit(.delete(item))
    case .move: edit(.move(item, to: otherItem))
    case .reload: edit(.reload(item))
    case .resize: .edit(.both, .size([.path(item)], .exact(size)))
    case .scrollToItem:
      .viewport(.scrollToItem(.path(item), generator.pick([nil, .top, .center, .bottom])))
    case .deleteAndInsert:
      .batch(BlockLine.numbering([edit(.delete(item)), edit(.insert(otherItem))]), animated: true)
    }
  }

  private func edit(_ update: Update) -> Command {
    .edit(.both, Edit(update))
  }
}
