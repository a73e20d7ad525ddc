import CollectionKit
import Reports

extension String {
  private static let ellipsis: String = "..."

  /// As much of the start as fits in that many columns.
  func fitted(to columns: Int) -> String {
    var room = columns
    let start = prefix { character in
      room -= character.columns
      return room >= 0
    }
    return String(start)
  }

  /// The text made printable, and cut with `...` if it takes more than that many columns.
  func shortened(to columns: Int) -> String {
    // One character more than fits is enough to tell, however long the text.
    let text = String(prefix(columns + 1)).printable
    guard text.columns > columns else { return text }
    return text.fitted(to: columns - Self.ellipsis.count) + Self.ellipsis
  }
}
