/// A property that items can have, set for all at once by a rule and then for single ones.
///
/// A rule takes no storage for each item, and applies only to the items that existed when it was
/// made.
struct ItemProperty<Value: Sendable>: Sendable {
  private(set) var rule: Value?
  /// Automatic serials from here on came after the rule.
  private var firstSerialAfterRule: Int = 0
  /// A nil value takes the property away from an item that the rule covers.
  private var exceptions: ShardedDictionary<Int, Value?> = ShardedDictionary()

  var isUnused: Bool { rule == nil && exceptions.isUnused }

  subscript(serial: Int) -> Value? {
    get {
      if let exception = exceptions[serial] { return exception }
      return serial < firstSerialAfterRule || serial >= Identifiers.firstNamed ? rule : nil
    }
    set { exceptions[serial] = .some(newValue) }
  }

  /// Whether every serial in the run has the rule's value.
  func isRuled(_ run: Range<Int>) -> Bool {
    exceptions.isUnused
      && (run.upperBound <= firstSerialAfterRule || run.lowerBound >= Identifiers.firstNamed)
  }

  mutating func setForAll(_ value: Value?, identifiers: Identifiers) {
    rule = value
    firstSerialAfterRule = identifiers.nextAutomatic
    exceptions = ShardedDictionary()
    guard value != nil else { return }

    // These items exist already, though their serials lie ahead.
    for serial in identifiers.claimedEarly {
      self[serial] = value
    }
  }

  /// Keeps the rule from applying to an item that is named after the rule was made.
  mutating func exempt(_ serial: Int) {
    if rule != nil, serial >= Identifiers.firstNamed { self[serial] = nil }
  }
}
