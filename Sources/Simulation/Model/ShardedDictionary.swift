import Reports

/// A dictionary in many small parts, so that changing a copy of a large one copies only a part.
///
/// It cannot be iterated, which keeps hash order out of the session.
struct ShardedDictionary<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private var shards: [[Key: Value]] = []

  /// True until something is stored.
  var isUnused: Bool { shards.isEmpty }

  subscript(key: Key) -> Value? {
    get { shards.isEmpty ? nil : shards[key.hashValue & 255][key] }
    set {
      if shards.isEmpty { shards = Array(repeating: [:], count: 256) }
      shards[key.hashValue & 255][key] = newValue
    }
  }
}
