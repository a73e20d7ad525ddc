import CollectionKit
import Reports

extension Arguments {
  /// Reads a value of whatever kind it looks like. The setting decides whether that kind will do.
  mutating func settingValue() throws -> SettingValue {
    if let flag = takeFlag() { return .flag(flag) }
    if nextIsSize || nextIsSpacedSize { return .size(try size()) }
    guard peek?.number != nil else { return .word(try word("a value")) }

    let first = CGFloat(try number("a value"))
    guard peek?.number != nil else { return .number(first) }

    let left = try inset("left")
    let bottom = try inset("bottom")
    let right = try inset("right")
    return .insets(UIEdgeInsets(top: first, left: left, bottom: bottom, right: right))
  }

  private mutating func inset(_ edge: String) throws -> CGFloat {
    CGFloat(try number("the \(edge) inset (of top left bottom right)"))
  }
}
