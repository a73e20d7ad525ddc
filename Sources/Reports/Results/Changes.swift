import BatchUpdates
import CollectionKit

/// Which cells came, went and moved.
package struct CellChanges: Codable, Sendable {
  /// The cells that did the same thing.
  package struct Group: Codable, Sendable {
    package let count: Int
    package let paths: [Reference]
    /// Empty unless there are few.
    package let ids: [String]

    package init(count: Int, paths: [Reference], ids: [String]) {
      self.count = count
      self.paths = paths
      self.ids = ids
    }
  }

  package let appeared: Group
  /// By their old paths.
  package let left: Group
  /// By their new paths.
  package let moved: Group
  /// How many of those that appeared came from the reuse pool.
  package let reusedCount: Int

  package init(appeared: Group, left: Group, moved: Group, reusedCount: Int) {
    self.appeared = appeared
    self.left = left
    self.moved = moved
    self.reusedCount = reusedCount
  }
}

/// What a batch that passed did.
package struct UpdateSummary: Codable, Sendable {
  /// Neighbouring items that went the same way.
  package struct Run: Codable, Sendable {
    /// Nil for inserted items.
    package let from: ItemPath?
    /// Nil for deleted items.
    package let to: ItemPath?
    package var count: Int
    /// The first few.
    package var ids: [String]

    package init(from: ItemPath?, to: ItemPath?, count: Int, ids: [String]) {
      self.from = from
      self.to = to
      self.count = count
      self.ids = ids
    }
  }

  package let runs: [Run]
  /// False if there were too many items, and only those on screen or named are listed.
  package let isComplete: Bool
  /// The first of the update items that the layout got.
  package let items: [String]
  package let itemCount: Int

  package init(runs: [Run], isComplete: Bool, items: [String], itemCount: Int) {
    self.runs = runs
    self.isComplete = isComplete
    self.items = items
    self.itemCount = itemCount
  }
}

/// Where one view's animation starts and ends.
package struct MotionRecord: Codable, Sendable {
  /// Nil for a view that appears.
  package let source: ElementKey?
  /// Nil for a view that is deleted.
  package let destination: ElementKey?
  package let initial: Element?
  package let final: Element?

  package init(source: ElementKey?, destination: ElementKey?, initial: Element?, final: Element?) {
    self.source = source
    self.destination = destination
    self.initial = initial
    self.final = final
  }
}
