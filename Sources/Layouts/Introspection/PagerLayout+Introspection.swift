import CollectionKit

extension PagerLayout: ConfigurableLayout {
  var settings: [LayoutSetting] {
    [
      LayoutSetting("headerPage", self, \.headerPage),
      LayoutSetting("keepsPosition", self, \.keepsPosition),
    ]
  }
}

extension PagerLayout: ReportingLayout {
  /// Keeps a division's last bit from making the start of a page the end of the one before.
  private static let roundingAllowance: CGFloat = 1e-9

  var readings: [(name: String, value: CGFloat)] {
    let page = max(0, (offsetInPages + Self.roundingAllowance).rounded(.down))
    return [("page", page), ("progress", max(0, offsetInPages - page))]
  }
}

extension PagerLayout: ExplainableLayout {
  func derivation(ofItemAt indexPath: IndexPath) -> Derivation? {
    guard let page = page(ofItemAt: indexPath) else { return nil }
    let headerNote = headerPage ? ", counting the header page" : ""

    let steps = [
      "A page is the size of the view, \(pageSize.spelled).",
      "It is page \(page)\(headerNote), so x = \(page) x \(pageSize.width.spelled).",
    ]
    return Derivation(frame: frame(ofPage: page), steps)
  }

  func derivationOfContentSize() -> Derivation {
    Derivation(["Pages: \(pageCount), each \(pageSize.spelled)."])
  }
}
