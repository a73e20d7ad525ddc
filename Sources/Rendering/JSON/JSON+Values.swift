import BatchUpdates
import CollectionKit
import Reports

// Geometry is a list of numbers, in the order that its initializer takes them.
extension JSON {
  init(_ number: Int) {
    self = .number(Double(number))
  }

  init(_ number: CGFloat) {
    self = .number(Double(number))
  }

  init(_ numbers: [Int]) {
    self = .list(numbers.map(JSON.init))
  }

  init(_ numbers: [CGFloat]) {
    self = .list(numbers.map(JSON.init))
  }

  package init(_ texts: [String]) {
    self = .list(texts.map(JSON.text))
  }

  init(_ point: CGPoint) {
    self.init([point.x, point.y])
  }

  init(_ size: CGSize) {
    self.init([size.width, size.height])
  }

  init(_ rect: CGRect) {
    self.init([rect.origin.x, rect.origin.y, rect.size.width, rect.size.height])
  }

  init(_ insets: UIEdgeInsets) {
    self.init([insets.top, insets.left, insets.bottom, insets.right])
  }

  init(_ path: ItemPath) {
    self.init(path.isSection ? [path.section] : [path.section, path.item])
  }

  /// Each reference as it would be typed.
  init(_ references: [Reference]) {
    self.init(references.map { [$0].listed() })
  }

  /// A list, or nil to leave the key out if there is nothing to list.
  static func unlessEmpty(_ values: [JSON]) -> JSON? {
    values.isEmpty ? nil : .list(values)
  }

  /// Text, or nil to leave the key out if it is empty.
  static func unlessEmpty(_ text: String) -> JSON? {
    text.isEmpty ? nil : .text(text)
  }

  /// `true`, or nil to leave the key out.
  static func unlessFalse(_ flag: Bool) -> JSON? {
    flag ? .flag(true) : nil
  }
}
