import CollectionKit

extension ColumnsLayout: ConfigurableLayout {
  var settings: [LayoutSetting] {
    [LayoutSetting("minimumColumnWidth", self, \.minimumColumnWidth, in: SettingRange.columnWidth)]
  }
}

extension ColumnsLayout: ExplainableLayout {
  func derivation(ofItemAt indexPath: IndexPath) -> Derivation? {
    flowDerivation(ofItemAt: indexPath)?.preceded(by: [
      "The view's width less its layout margins leaves \(availableWidth.spelled).",
      """
      Columns = max(1, floor(\(availableWidth.spelled) / \(minimumColumnWidth.spelled))) = \
      \(columnCount.spelled), so prepare() sets itemSize to \(itemSize.spelled). Flow does the rest.
      """,
    ])
  }

  func derivationOfContentSize() -> Derivation {
    flowDerivationOfContentSize()
  }
}
