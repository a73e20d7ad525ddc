// What a layout may adopt to tell the shell more. None of it is UIKit's.

/// A layout whose properties `set` can reach.
@preconcurrency @MainActor
public protocol ConfigurableLayout {
  /// The properties, in the order that `set` lists them.
  var settings: [LayoutSetting] { get }
}

/// A layout that can answer `why`.
@preconcurrency @MainActor
public protocol ExplainableLayout {
  /// How the item came by its frame, or nil if the layout has no account of it.
  func derivation(ofItemAt indexPath: IndexPath) -> Derivation?

  /// How the content came by its size.
  func derivationOfContentSize() -> Derivation
}

/// A layout with figures for `stats` and `state`.
@preconcurrency @MainActor
public protocol ReportingLayout {
  /// Running totals of work done, by name.
  var workCounters: [(name: String, total: Int)] { get }

  /// Where the layout stands now, such as its page.
  var readings: [(name: String, value: CGFloat)] { get }
}

extension ReportingLayout {
  /// By default a layout counts no work.
  public var workCounters: [(name: String, total: Int)] { [] }

  /// By default a layout has no readings.
  public var readings: [(name: String, value: CGFloat)] { [] }
}
