import BatchUpdates

extension FlowGeometry {
  /// What UIKit would log about this geometry, and where its result is in doubt.
  var warnings: [CollectionViewIssue] {
    var warnings: [CollectionViewIssue] = []
    if let section = sections.firstIndex(where: { $0.lines.hasOversizeItem }) {
      warnings.append(oversizeWarning(section: section))
    }
    if let section = sections.firstIndex(where: { $0.lines.reliesOnTolerance }) {
      warnings.append(toleranceWarning(section: section))
    }
    return warnings
  }

  private func oversizeWarning(section: Int) -> CollectionViewIssue {
    let template = MessageTemplate.undefinedFlow
    let words = FlowWords(axis)
    let message = """
      \(template.rawValue)
      the item \(words.breadth) must be less than the \(words.breadth) of the UICollectionView \
      minus the section insets \(words.sides) values, \
      minus the content insets \(words.sides) values.
      """

    let lines = sections[section].lines
    let item = (0..<lines.itemCount).first { lines.sizes[$0].width > lines.availableWidth } ?? 0
    let needed = FlowWords.spell(lines.sizes[item].width)
    let room = FlowWords.spell(lines.availableWidth)
    let detail =
      "\(section).\(item) has the \(words.breadth) \(needed), and there is room for \(room)."
    return CollectionViewIssue(.warning, template.code, message, detail: detail)
  }

  private func toleranceWarning(section: Int) -> CollectionViewIssue {
    let message = """
      a line in section \(section) is overfilled by less than a millionth of a point. It fits \
      here, but UIKit's tolerance is unknown, so on a device its last item may wrap. Round the \
      sizes down.
      """
    return CollectionViewIssue(.warning, .fitTolerance, message)
  }
}
