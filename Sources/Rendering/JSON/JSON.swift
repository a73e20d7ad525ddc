import BatchUpdates
import CollectionKit
import Reports

/// A JSON value, written on one line with its keys in the order given.
///
/// `JSONEncoder` neither keeps that order nor escapes what could steer a terminal or close a `<script>`.
package enum JSON: Sendable {
  case null
  case flag(Bool)
  case number(Double)
  case text(String)
  case list([JSON])
  case object([(String, JSON)])

  /// A nil value leaves its key out.
  package init(_ pairs: KeyValuePairs<String, JSON?>) {
    self = .object(pairs.compactMap { key, value in value.map { (key, $0) } })
  }

  init(_ number: Int) { self = .number(Double(number)) }
  init(_ number: CGFloat) { self = .number(Double(number)) }
  init(_ numbers: [Int]) { self = .list(numbers.map(JSON.init)) }
  init(_ numbers: [CGFloat]) { self = .list(numbers.map(JSON.init)) }
  package init(_ texts: [String]) { self = .list(texts.map(JSON.text)) }
  init(_ point: CGPoint) { self.init([point.x, point.y]) }
  init(_ size: CGSize) { self.init([size.width, size.height]) }
  init(_ rect: CGRect) { self.init([rect.origin.x, rect.origin.y, rect.size.width, rect.size.height]) }
  init(_ insets: UIEdgeInsets) { self.init([insets.top, insets.left, insets.bottom, insets.right]) }
  init(_ path: ItemPath) { self.init(path.isSection ? [path.section] : [path.section, path.item]) }

  package var serialized: String {
    var output: String = ""
    write(to: &output)
    return output
  }

  private func write(to output: inout String) {
    switch self {
    case .null: output += "null"
    case .flag(let flag): output += flag ? "true" : "false"
    // JSON has no NaN and no infinity.
    case .number(let number): output += number.isFinite ? number.exact : "null"
    case .text(let text): Self.write(text, to: &output)
    case .list(let values):
      output += "["
      for (index, value) in values.enumerated() {
        if index > 0 { output += "," }
        value.write(to: &output)
      }
      output += "]"
    case .object(let pairs):
      output += "{"
      for (index, (key, value)) in pairs.enumerated() {
        if index > 0 { output += "," }
        Self.write(key, to: &output)
        output += ":"
        value.write(to: &output)
      }
      output += "}"
    }
  }

  private static func write(_ text: String, to output: inout String) {
    output += "\""
    if text.utf8.allSatisfy({ $0 >= 0x20 && $0 < 0x7F && $0 != 0x22 && $0 != 0x5C }) {
      output += text
    } else {
      for scalar in text.unicodeScalars {
        if scalar == "\"" || scalar == "\\" || scalar == "\n" {
          output += scalar == "\n" ? "\\n" : "\\" + String(scalar)
        } else if scalar.isUnprintable {
          output += "\\u" + String(("000" + String(scalar.value, radix: 16)).suffix(4))
        } else {
          output.unicodeScalars.append(scalar)
        }
      }
    }
    output += "\""
  }
}
