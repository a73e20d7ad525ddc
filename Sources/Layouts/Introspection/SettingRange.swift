import CollectionKit

/// The numbers that `set` accepts for the teaching layouts.
enum SettingRange {
  static let itemLength: ClosedRange<CGFloat> = 1...1_000_000
  static let columnWidth: ClosedRange<CGFloat> = 1...1_000_000_000
  static let columnCount: ClosedRange<CGFloat> = 1...100
  static let padding: ClosedRange<CGFloat> = 0...1000
}
