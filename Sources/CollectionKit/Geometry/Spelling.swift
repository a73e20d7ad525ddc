// How numbers and geometry are written for people, in the form that commands accept.

extension CGFloat {
  /// From here on a number has no hundredths to show, and counting them could overflow.
  private static let plainSpellingLimit: CGFloat = 1e15

  /// The number with at most two decimals and no trailing zeros: `3`, `3.5`, `3.14`.
  public var spelled: String {
    guard isFinite, magnitude < Self.plainSpellingLimit else { return "\(Double(self))" }

    // Whole numbers do the work, because a format string is many times slower.
    let hundredths = Int((magnitude * 100).rounded())
    let sign = self < 0 && hundredths > 0 ? "-" : ""
    let whole = sign + String(hundredths / 100)
    let firstDecimal = hundredths / 10 % 10
    let secondDecimal = hundredths % 10

    if secondDecimal != 0 { return "\(whole).\(firstDecimal)\(secondDecimal)" }
    if firstDecimal != 0 { return "\(whole).\(firstDecimal)" }
    return whole
  }
}

extension CGPoint {
  /// The point as `X,Y`.
  public var spelled: String { x.spelled + "," + y.spelled }
}

extension CGSize {
  /// The size as `WxH`.
  public var spelled: String { width.spelled + "x" + height.spelled }
}

extension CGRect {
  /// The rect as `X,Y WxH`.
  public var spelled: String { origin.spelled + " " + size.spelled }
}

extension UIEdgeInsets {
  /// The insets as `TOP LEFT BOTTOM RIGHT`.
  public var spelled: String { [top, left, bottom, right].map(\.spelled).joined(separator: " ") }
}

extension Int {
  /// The number with its noun: `1 item`, `2 items`.
  package func counting(_ noun: String, plural: String? = nil) -> String {
    if self == 1 { return "1 \(noun)" }
    return "\(self) \(plural ?? noun + "s")"
  }
}
