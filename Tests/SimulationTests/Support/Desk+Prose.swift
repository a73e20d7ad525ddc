import CollectionKit
import TestSupport
import Testing

extension Desk {
  /// What the shell prints for `command` as one line, so that a test need not know where it wraps.
  func prose(_ command: String, sourceLocation: SourceLocation = #_sourceLocation) -> String {
    let words = text(command, sourceLocation: sourceLocation).split(whereSeparator: \.isWhitespace)
    return words.joined(separator: " ")
  }

  var offset: CGPoint { state.bounds.origin }

  /// The ids of the selected items that are on screen.
  var selectedIds: [String] { elements("visible").filter(\.isSelected).compactMap(\.id) }

  /// The value that `set` lists for a setting.
  func setting(_ name: String) -> String? {
    guard case .settings(let records) = run("set").answer else { return nil }
    return records.first { $0.name == name }?.value
  }
}
