/// A command, and how much to say about it.
package struct Request: Codable, Sendable {
  package var command: Command
  /// Describe a single update as fully as a batch.
  package var isDetailed: Bool = false
  /// Include what a picture or an animation needs.
  package var wantsScene: Bool = false
  /// Cut tables to this many rows.
  package var rowLimit: Int?

  package init(_ command: Command) {
    self.command = command
  }
}
