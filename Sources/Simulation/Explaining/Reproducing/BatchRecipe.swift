import BatchUpdates
import Reports

/// A batch with the counts around it, which can be written as commands.
struct BatchRecipe {
  /// The first screen holds 72 items. One from here on is scrolled to, to be safe.
  private static let firstItemToReveal: Int = 60

  let before: [Int]
  let after: [Int]
  let updates: [Update]

  /// Why a system refuses the batch, or nil if it passes.
  func failure(on version: SystemVersion) -> UpdateFailure? {
    Batch(updates, before: before, after: after, version: version).validate().failure
  }

  /// A script that runs the batch in a new session.
  func commands(on version: SystemVersion) -> [Command] {
    var commands = Command.selecting(version)
    commands.append(.data(.counts(before)))
    if let path = reloadToReveal {
      commands.append(.viewport(.scrollToItem(.path(path), nil)))
    }
    commands.append(.batch(BlockLine.numbering(batchLines), animated: true))
    return commands
  }

  /// The change to the model, then deletes and inserts in runs, then moves and reloads.
  private var batchLines: [Command] {
    var deletes: [ItemPath] = []
    var inserts: [ItemPath] = []
    var others: [Update] = []
    for update in updates {
      switch update {
      case .delete(let path): deletes.append(path)
      case .insert(let path): inserts.append(path)
      case .move, .reload: others.append(update)
      }
    }

    var edits = [Reference](runsOf: deletes.sorted()).map { Edit.delete([$0]) }
    edits += [Reference](runsOf: inserts.sorted()).map { Edit.insert($0, NewItem()) }
    edits += others.map { Edit($0) }

    let modelLines: [Command] = before == after ? [] : [.edit(.model, .counts(after))]
    return modelLines + edits.map { .edit(.view, $0) }
  }

  /// The last reloaded item that may lie past the first screen. A reload counts only on screen.
  private var reloadToReveal: ItemPath? {
    for case .reload(let path) in updates.reversed() where !path.isSection {
      let itemsBefore = before.prefix(path.section).reduce(path.item, +)
      if itemsBefore >= Self.firstItemToReveal { return path }
    }
    return nil
  }
}

extension Command {
  /// What a script needs in order to run on that system, which is nothing for the standard one.
  static func selecting(_ version: SystemVersion) -> [Command] {
    guard version != .standard else { return [] }
    return [.set("ios", .word(version.description), section: nil)]
  }
}
