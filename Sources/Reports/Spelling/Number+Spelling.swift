import CollectionKit

extension Double {
  /// From here on a `Double` does not hold every whole number's digits.
  private static let plainDigitsLimit: Double = 1e15

  /// The shortest text that reads back as this number.
  package var exact: String {
    let isWhole = self == rounded() && magnitude < Self.plainDigitsLimit
    return isWhole ? String(Int(self)) : description
  }
}

extension [Double] {
  var exact: String { map(\.exact).joined(separator: " ") }
}

extension Length {
  fileprivate var spelled: String {
    switch self {
    case .points(let points): points.exact
    case .percent(let percent): percent.exact + "%"
    }
  }
}

extension RelativeSize {
  var spelled: String { width.spelled + "x" + height.spelled }
}

extension SettingValue {
  /// The value as `set` takes it. Unlike `spelled`, it is not rounded.
  package var exact: String {
    switch self {
    case .number(let number):
      Double(number).exact
    case .size(let size):
      RelativeSize(Double(size.width), Double(size.height)).spelled
    case .insets(let insets):
      [insets.top, insets.left, insets.bottom, insets.right].map { Double($0) }.exact
    case .flag:
      spelled
    case .word(let word):
      word.quotedAsFile
    }
  }
}
