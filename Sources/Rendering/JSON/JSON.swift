import Reports

/// A JSON value, written on one line with its keys in the order given.
///
/// `JSONEncoder` neither keeps that order nor escapes everything that could steer a terminal.
package enum JSON: Sendable {
  /// A key of an object, with its value.
  package struct Member: Sendable {
    let key: String
    let value: JSON

    init(_ key: String, _ value: JSON) {
      self.key = key
      self.value = value
    }
  }

  case null
  case flag(Bool)
  case number(Double)
  case text(String)
  case list([JSON])
  case object([Member])

  /// An object. A nil value leaves its key out.
  package init(_ pairs: KeyValuePairs<String, JSON?>) {
    self = .object(Self.members(pairs))
  }

  /// The pairs whose values are not nil.
  static func members(_ pairs: KeyValuePairs<String, JSON?>) -> [Member] {
    pairs.compactMap { key, value in value.map { Member(key, $0) } }
  }

  /// The value as JSON text, without spaces or line breaks.
  package var serialized: String {
    var output = ""
    write(to: &output)
    return output
  }

  private func write(to output: inout String) {
    switch self {
    case .null:
      output += "null"
    case .flag(let flag):
      output += String(flag)
    case .number(let number):
      // JSON has no NaN and no infinity.
      output += number.isFinite ? number.exact : "null"
    case .text(let text):
      Self.write(text, to: &output)
    case .list(let values):
      Self.write(values, to: &output)
    case .object(let members):
      Self.write(members, to: &output)
    }
  }

  private static func write(_ values: [JSON], to output: inout String) {
    output += "["
    for (index, value) in values.enumerated() {
      if index > 0 { output += "," }
      value.write(to: &output)
    }
    output += "]"
  }

  private static func write(_ members: [Member], to output: inout String) {
    output += "{"
    for (index, member) in members.enumerated() {
      if index > 0 { output += "," }
      write(member.key, to: &output)
      output += ":"
      member.value.write(to: &output)
    }
    output += "}"
  }

  private static func write(_ text: String, to output: inout String) {
    output += "\""
    // Most text needs no escapes, and is far quicker to copy whole.
    if text.utf8.allSatisfy({ isPlainASCII($0) }) {
      output += text
    } else {
      for scalar in text.unicodeScalars {
        output += spelling(of: scalar)
      }
    }
    output += "\""
  }

  private static func isPlainASCII(_ byte: UInt8) -> Bool {
    let isPrintable = byte >= UInt8(ascii: " ") && byte <= UInt8(ascii: "~")
    return isPrintable && byte != UInt8(ascii: "\"") && byte != UInt8(ascii: "\\")
  }

  private static func spelling(of scalar: Unicode.Scalar) -> String {
    if scalar == "\"" || scalar == "\\" { return "\\" + String(scalar) }
    if scalar == "\n" { return "\\n" }
    guard scalar.isUnprintable else { return String(scalar) }

    let fourDigits = ("000" + String(scalar.value, radix: 16)).suffix(4)
    return "\\u" + fourDigits
  }
}
