import CollectionKit

extension ListLayout.Style: Settable {}

extension ListLayout: ConfigurableLayout {
  var settings: [LayoutSetting] {
    [
      LayoutSetting("estimatedRowHeight", self, \.estimatedRowHeight, in: SettingRange.itemLength),
      LayoutSetting("rowHeight", self, \.rowHeight, in: SettingRange.itemLength),
      LayoutSetting("style", self, \.style),
      LayoutSetting("keepsPosition", self, \.keepsPosition),
    ]
  }
}

extension ListLayout: ExplainableLayout {
  func derivation(ofItemAt indexPath: IndexPath) -> Derivation? {
    let row = ListRow(itemAt: indexPath)
    guard let number = rows.number(of: row),
      let frame = layoutAttributesForItem(at: indexPath)?.frame
    else { return nil }

    let measuredNumbers = measuredHeights.keys.compactMap { rows.number(of: $0) }
    let measuredAbove = measuredNumbers.count { $0 < number }

    let steps = [
      """
      The rows and headers above it add up to \(frame.minY.spelled). \
      Measured: \(measuredAbove); the rest are estimates.
      """,
      "Its height, \(frame.height.spelled), is \(sourceOfHeight(of: row)).",
      widthStep,
    ]
    return Derivation(frame: frame, steps)
  }

  func derivationOfContentSize() -> Derivation {
    let unmeasuredHeight = rowHeight ?? estimatedRowHeight
    return Derivation([
      """
      Measured rows and headers: \(measuredHeights.count). \
      Each other row counts \(unmeasuredHeight.spelled).
      """,
      "They add up to \(rows.heights.total.spelled), which changes as more rows are measured.",
    ])
  }

  private func sourceOfHeight(of row: ListRow) -> String {
    if rowHeight != nil { return "the fixed rowHeight, whatever its text needs" }
    if measuredHeights[row] != nil { return "what its cell measured" }
    return "the estimate: no cell has measured otherwise"
  }

  private var widthStep: String {
    switch style {
    case .plain:
      "It spans the content's width, \(width.spelled)."
    case .bubble:
      """
      A bubble is three quarters of \(width.spelled), rounded down, \
      on the side that the delegate names.
      """
    }
  }
}
