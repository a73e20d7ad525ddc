/// A finger's action on a cell, or a change to the selection.
package enum TouchCommand: Equatable, Codable, Sendable {
  case tap(Reference)
  case select([Reference])
  /// An empty list means all.
  case deselect([Reference])
  case drag(Reference, to: Reference)
}
