import CollectionKit
import Reports

extension World {
  /// A world in the same state, whose layout is a new instance that has seen no other state.
  /// Nil if one cannot be made.
  func makeFreshTwin() -> World? {
    guard let twin = World(twinOf: self), twin.takeSetup(of: self) else { return nil }
    twin.asCurrent { twin.takePosition(of: self) }
    return twin.execute(.invalidate(.plain)).hasFailed ? nil : twin
  }

  /// Returns false if a command fails.
  private func takeSetup(of original: World) -> Bool {
    let viewCommands = original.display.commands + original.setup.viewAssignments.map(\.command)
    guard let choice = original.setup.layout else {
      let layoutCommands = original.setup.layoutAssignments.map(\.command)
      return !execute(.runloop(BlockLine.numbering(viewCommands + layoutCommands))).hasFailed
    }

    // The layout comes last, so that its first `prepare()` sees the final data, size and settings.
    guard !execute(.runloop(BlockLine.numbering(viewCommands))).hasFailed else { return false }
    setup.layoutAssignments = original.setup.layoutAssignments
    return !execute(.layout(choice, keepsPlace: true)).hasFailed
  }

  private func takePosition(of original: World) {
    for section in 0..<original.subject.items.sectionCount {
      if let distance = original.layout.distanceScrolled(inSection: section) {
        layout.scrollSection(section, to: distance)
      }
    }
    for indexPath in original.view.indexPathsForSelectedItems ?? [] {
      view.selectItem(at: indexPath, animated: false, scrollPosition: [])
    }
    // A finger holds it, so the offset stays even where the twin's content is shorter.
    view.isDragging = true
    view.contentOffset = original.view.contentOffset
  }
}
