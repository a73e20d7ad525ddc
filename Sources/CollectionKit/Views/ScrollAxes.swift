/// Either axis of a scroll view, both or neither.
struct ScrollAxes: OptionSet {
  let rawValue: UInt8

  static let horizontal: ScrollAxes = ScrollAxes(rawValue: 1 << 0)
  static let vertical: ScrollAxes = ScrollAxes(rawValue: 1 << 1)
}
