import Reports

/// A property that items can have, set for all at once by a rule and then for single ones.
///
/// A rule takes no storage for each item, and applies only to the items that existed when it was made.
struct ItemProperty<Value: Sendable>: Sendable {
  private(set) var rule: Value?
  /// Automatic serials from here on came after the rule.
  private var horizon: Int = 0
  private var exceptions: ShardedDictionary<Int, Value?> = ShardedDictionary()

  var isUnused: Bool { rule == nil && exceptions.isUnused }

  mutating func setForAll(_ value: Value?, identifiers: Identifiers) {
    (rule, horizon, exceptions) = (value, identifiers.nextAutomatic, ShardedDictionary())
    if value != nil {
      for serial in identifiers.claimed { exceptions[serial] = .some(value) }
    }
  }

  /// Keeps the rule from applying to an item that is named after it was made.
  mutating func exempt(_ serial: Int) {
    if rule != nil, serial >= Identifiers.firstNamed { exceptions[serial] = .some(nil) }
  }

  /// Whether every serial in the run has the rule's value.
  func isRuled(_ run: Range<Int>) -> Bool {
    exceptions.isUnused && (run.upperBound <= horizon || run.lowerBound >= Identifiers.firstNamed)
  }

  subscript(serial: Int) -> Value? {
    get { exceptions[serial] ?? (serial < horizon || serial >= Identifiers.firstNamed ? rule : nil) }
    set { exceptions[serial] = .some(newValue) }
  }
}
