/// A type that `set` can read and write.
///
/// A number, or an enumeration that is `CaseIterable`, only has to declare that it conforms.
public protocol Settable {
  /// What to type, for an error message: `a number`.
  static var expectation: String { get }

  /// The words that it accepts, for completion.
  static var choices: [String] { get }

  /// The value as `set` shows it.
  var settingValue: SettingValue { get }

  /// Reads what was typed, and fails if it does not suit the type.
  init?(settingValue: SettingValue)
}

extension Settable {
  /// By default there are no words to complete.
  public static var choices: [String] { [] }
}

extension Settable where Self: CaseIterable {
  /// The names of the cases.
  public static var choices: [String] { allCases.map(\.settingValue.spelled) }
  /// A list of the cases.
  public static var expectation: String { "one of " + choices.joined(separator: ", ") }
  /// The name of the case.
  public var settingValue: SettingValue { .word(String(describing: self)) }

  /// Reads the name of a case, in any letter case.
  public init?(settingValue: SettingValue) {
    let word = settingValue.spelled.lowercased()
    let match = Self.allCases.first { $0.settingValue.spelled.lowercased() == word }
    guard let match else { return nil }
    self = match
  }
}

extension Settable where Self: BinaryFloatingPoint {
  /// Asks for any number.
  public static var expectation: String { "a number" }
  /// The number.
  public var settingValue: SettingValue { .number(CGFloat(self)) }

  /// Reads any number.
  public init?(settingValue: SettingValue) {
    guard case .number(let number) = settingValue else { return nil }
    self.init(number)
  }
}

extension Settable where Self: BinaryInteger {
  /// Asks for a whole number.
  public static var expectation: String { "a whole number" }
  /// The number.
  public var settingValue: SettingValue { .number(CGFloat(self)) }

  /// Reads a whole number that the type can hold.
  public init?(settingValue: SettingValue) {
    guard case .number(let number) = settingValue else { return nil }
    self.init(exactly: number)
  }
}
