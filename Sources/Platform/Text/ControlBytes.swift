extension UInt8 {
  package static let newline: UInt8 = UInt8(ascii: "\n")
  package static let carriageReturn: UInt8 = UInt8(ascii: "\r")
}
