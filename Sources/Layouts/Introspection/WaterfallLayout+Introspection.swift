import CollectionKit

extension WaterfallLayout.Placement: Settable {}
extension WaterfallLayout.Fit: Settable {}

extension WaterfallLayout {
  /// Every setting but `flaw`, which a subclass adds.
  var soundSettings: [LayoutSetting] {
    [
      LayoutSetting("numberOfColumns", self, \.numberOfColumns, in: SettingRange.columnCount),
      LayoutSetting("cellPadding", self, \.cellPadding, in: SettingRange.padding),
      LayoutSetting("placement", self, \.placement),
      LayoutSetting("fit", self, \.fit),
      LayoutSetting("captions", self, \.captions),
    ]
  }
}

extension WaterfallLayout: ExplainableLayout {
  private static let mostColumnsListed: Int = 12

  func derivation(ofItemAt indexPath: IndexPath) -> Derivation? {
    guard let number = columns.items.number(of: indexPath) else { return nil }
    let slot = columns.slots[number]

    let steps = [
      """
      A column is \(columns.width.spelled) / \(columns.count) = \(columns.columnWidth.spelled) wide.
      """,
      """
      It is in column \(slot.column) (\(reasonForColumn(ofItemAt: indexPath))), \
      where the slots above it end at \(slot.top.spelled).
      """,
      "With fit \(fit), its slot is \(sumForSlotHeight(at: indexPath)) high.",
      "The frame is the slot inset by \(columns.padding.spelled) on each side. Nothing is rounded.",
    ]
    return Derivation(frame: columns.frame(ofItem: number), steps)
  }

  func derivationOfContentSize() -> Derivation {
    let bottoms = columns.bottoms.prefix(Self.mostColumnsListed).map(\.spelled)
    let lowestPart = fit == .slot ? "frame" : "slot"
    return Derivation([
      "The columns end at \(bottoms.joined(separator: ", ")).",
      "The content ends at the lowest \(lowestPart), which need not be the last item's.",
    ])
  }

  private func reasonForColumn(ofItemAt indexPath: IndexPath) -> String {
    switch placement {
    case .roundRobin: "item \(indexPath.item) mod \(columns.count)"
    case .shortestColumn: "the shortest when its turn came"
    }
  }

  private func sumForSlotHeight(at indexPath: IndexPath) -> String {
    let delegate = collectionView?.delegate as? any WaterfallLayoutDelegate
    let height = slotHeight(at: indexPath, asking: delegate)

    var terms = [
      "padding \(height.padding.spelled)",
      "ratio \(height.ratio.spelled) x \(height.fittedWidth.spelled)",
    ]
    if captions { terms.append("caption \(height.caption.spelled)") }
    return "\(terms.joined(separator: " + ")) = \(height.total.spelled)"
  }
}
