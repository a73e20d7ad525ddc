import CollectionKit

/// The calls that a collection view makes to an app and its layout, in one sequence.
@MainActor
final class CallRecord {
  /// Each is a method's name, then any path or kind, as in `cellForItem 0.1`.
  private(set) var entries: [String] = []

  /// The names of the methods, without their arguments.
  var names: [String] { entries.map(Self.name) }

  func add(_ name: String) {
    entries.append(name)
  }

  func add(_ name: String, _ path: IndexPath) {
    entries.append("\(name) \(path.section).\(path.item)")
  }

  func clear() {
    entries = []
  }

  /// The calls to these methods, in the order that they were made.
  func calls(to methods: String...) -> [String] {
    entries.filter { methods.contains(Self.name(of: $0)) }
  }

  private nonisolated static func name(of entry: String) -> String {
    String(entry.prefix { $0 != " " })
  }
}
