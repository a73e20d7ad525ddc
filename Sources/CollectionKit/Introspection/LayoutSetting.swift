/// One named property that `set` can reach, with the values that it accepts.
@preconcurrency @MainActor
public struct LayoutSetting {
  /// What follows `set`.
  public let name: String
  /// What to type, for an error message: `a size (WxH)`.
  package let expected: String
  /// The words that it accepts, for completion.
  package let choices: [String]
  package let read: () -> SettingValue
  /// Returns false, and changes nothing, if the value does not suit.
  package let write: (SettingValue) -> Bool

  package init(
    _ name: String,
    expected: String,
    choices: [String] = [],
    read: @escaping () -> SettingValue,
    write: @escaping (SettingValue) -> Bool
  ) {
    self.name = name
    self.expected = expected
    self.choices = choices
    self.read = read
    self.write = write
  }

  /// Makes a setting for a property of `owner`. `range` limits every number in the value.
  public init<Owner: AnyObject, Value: Settable>(
    _ name: String,
    _ owner: Owner,
    _ property: ReferenceWritableKeyPath<Owner, Value>,
    in range: ClosedRange<CGFloat>? = nil
  ) {
    self.init(
      name, in: range,
      get: { owner[keyPath: property] },
      set: { owner[keyPath: property] = $0 })
  }

  /// Makes a setting from a getter and a setter. `range` limits every number in the value.
  public init<Value: Settable>(
    _ name: String,
    in range: ClosedRange<CGFloat>? = nil,
    get: @escaping () -> Value,
    set: @escaping (Value) -> Void
  ) {
    var expected = Value.expectation
    if let range {
      expected += " from \(range.lowerBound.spelled) to \(range.upperBound.spelled)"
    }

    self.init(name, expected: expected, choices: Value.choices) {
      get().settingValue
    } write: { typed in
      guard let value = Value(settingValue: typed) else { return false }
      if let range, !typed.isWithin(range) { return false }
      set(value)
      return true
    }
  }

  /// A setting for a property of any type, or nil if `set` cannot spell that type.
  public static func ifSettable<Value>(
    _ name: String, get: @escaping () -> Value, set: @escaping (Value) -> Void
  ) -> LayoutSetting? {
    // `Concrete` is `Value` itself, under a name that the compiler knows to be settable.
    func makeSetting<Concrete: Settable>(of _: Concrete.Type) -> LayoutSetting? {
      guard let get = get as? () -> Concrete, let set = set as? (Concrete) -> Void else {
        return nil
      }
      return LayoutSetting(name, get: get, set: set)
    }

    guard let type = Value.self as? any Settable.Type else { return nil }
    return makeSetting(of: type)
  }
}
