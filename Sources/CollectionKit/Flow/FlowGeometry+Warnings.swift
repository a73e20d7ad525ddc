import BatchUpdates

extension FlowGeometry {
  /// What UIKit would log about this geometry, and where its result is in doubt.
  var warnings: [CollectionViewIssue] {
    var issues: [CollectionViewIssue] = []
    if let index = sections.firstIndex(where: \.lines.hasOversizeItem) {
      issues.append(oversizeWarning(section: index))
    }
    if let index = sections.firstIndex(where: \.lines.reliesOnTolerance) {
      let message: String = """
        a line in section \(index) is overfilled by less than a millionth of a point. It fits here, but UIKit's \
        tolerance is unknown, so on a device its last item may wrap. Round the sizes down.
        """
      issues.append(CollectionViewIssue(.warning, .fitTolerance, message))
    }
    return issues
  }

  private func oversizeWarning(section index: Int) -> CollectionViewIssue {
    let lines: FlowLines = sections[index].lines
    let (dimension, sides): (String, String) =
      axis.isHorizontal ? ("height", "top and bottom") : ("width", "left and right")
    let item: Int = (0..<lines.itemCount).first { lines.sizes[$0].width > lines.availableWidth } ?? 0
    let message: String = """
      \(MessageTemplate.undefinedFlow.rawValue)
      the item \(dimension) must be less than the \(dimension) of the UICollectionView minus the section insets \
      \(sides) values, minus the content insets \(sides) values.
      """
    let detail: String = """
      \(index).\(item) has the \(dimension) \(CGFloat(lines.sizes[item].width).spelled), and there is room for \
      \(CGFloat(lines.availableWidth).spelled).
      """
    return CollectionViewIssue(.warning, MessageTemplate.undefinedFlow.code, message, detail: detail)
  }
}
