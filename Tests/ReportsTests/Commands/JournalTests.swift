import Reports
import Testing

struct JournalTests {
  private static let rotate = Command.viewport(.rotate)
  private static let look = Command.look(.visible)

  private func journal(_ commands: [Command]) -> Journal {
    var journal = Journal()
    for command in commands {
      switch command {
      case .undo: journal.apply(.undo)
      case .redo: journal.apply(.redo)
      default: journal.apply(.append(Journal.Entry(command: command)))
      }
    }
    return journal
  }

  @Test func undoTakesBackAChangeWithTheLooksAfterIt() {
    let journal = journal([.reloadData, Self.rotate, Self.look, .undo])
    #expect(journal.entries.map(\.command) == [.reloadData])
    #expect(journal.nextToRedo == Self.rotate)
  }

  @Test func redoBringsBothBack() {
    let journal = journal([Self.rotate, Self.look, .undo, .redo])
    #expect(journal.entries.map(\.command) == [Self.rotate, Self.look])
    #expect(journal.commands == [Self.rotate])
  }

  @Test func aChangeForgetsWhatWasUndoneAndALookDoesNot() {
    #expect(journal([Self.rotate, .undo, .reloadData]).nextToRedo == nil)
    #expect(journal([Self.rotate, .undo, Self.look]).nextToRedo == Self.rotate)
  }

  @Test func aResetHidesWhatCameBeforeUntilItIsUndone() {
    #expect(journal([Self.rotate, .reset]).entries.isEmpty)
    #expect(journal([Self.rotate, .reset, .undo]).commands == [Self.rotate])
  }

  @Test func anEmptyJournalIgnoresUndoAndRedo() {
    #expect(journal([.undo, .redo]).entries.isEmpty)
  }
}
