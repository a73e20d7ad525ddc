/// A value as `set` takes it.
public enum SettingValue: Equatable, Codable, Sendable {
  /// `on` or `off`.
  case flag(Bool)
  /// One number, such as `12.5`.
  case number(CGFloat)
  /// A width and a height, such as `100x80`.
  case size(CGSize)
  /// Four numbers: top, left, bottom and right.
  case insets(UIEdgeInsets)
  /// Anything else, such as the name of a case.
  case word(String)

  /// The value as it is typed.
  public var spelled: String {
    switch self {
    case .flag(let isOn): isOn ? "on" : "off"
    case .number(let number): number.spelled
    case .size(let size): size.spelled
    case .insets(let insets): insets.spelled
    case .word(let word): word
    }
  }

  /// Whether every number in the value lies within `range`.
  func isWithin(_ range: ClosedRange<CGFloat>) -> Bool {
    numbers.allSatisfy { range.contains($0) }
  }

  private var numbers: [CGFloat] {
    switch self {
    case .flag, .word: []
    case .number(let number): [number]
    case .size(let size): [size.width, size.height]
    case .insets(let insets): [insets.top, insets.left, insets.bottom, insets.right]
    }
  }
}
