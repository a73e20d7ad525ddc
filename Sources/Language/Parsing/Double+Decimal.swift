extension Double {
  /// Reads decimal notation only, so that `0x30` is a size and never hexadecimal.
  ///
  /// `nan` and `inf` count as numbers, so that they are refused as out of range.
  init?(decimal text: some StringProtocol) {
    // One character more than the longest name is enough to tell, however long the text.
    let name = text.drop { "+-".contains($0) }.prefix("infinity".count + 1).lowercased()
    let isNamed = ["nan", "inf", "infinity"].contains(name)
    let isDecimal = text.utf8.allSatisfy { $0.isASCIIDigit || "+-.eE".utf8.contains($0) }
    guard isNamed || isDecimal else { return nil }
    self.init(String(text))
  }
}

extension UInt8 {
  var isASCIIDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }
}
