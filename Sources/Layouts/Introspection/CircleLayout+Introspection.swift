import CollectionKit

extension CircleLayout: ConfigurableLayout {
  var settings: [LayoutSetting] {
    [LayoutSetting("itemSize", self, \.itemSize, in: SettingRange.itemLength)]
  }
}

extension CircleLayout: ExplainableLayout {
  func derivation(ofItemAt indexPath: IndexPath) -> Derivation? {
    guard let number = items.number(of: indexPath) else { return nil }
    let degrees = angle(ofItem: number) * 180 / .pi

    let steps = [
      """
      The ring has its centre at \(centre.spelled) and the radius \(radius.spelled), \
      which keeps turned items inside.
      """,
      """
      Item \(number) of \(items.total) is \(degrees.spelled) degrees from the top, \
      centred on \(position(ofItem: number).spelled).
      """,
      """
      It is \(itemSize.spelled) and turned by that angle. \
      Its frame is the box around the turned view.
      """,
    ]
    return Derivation(frame: attributes(ofItem: number).frame, steps)
  }

  func derivationOfContentSize() -> Derivation {
    Derivation(["The content is the view less its adjusted insets, so nothing scrolls."])
  }
}
