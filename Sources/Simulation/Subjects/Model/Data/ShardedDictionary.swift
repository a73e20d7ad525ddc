/// A dictionary in many small parts, so that changing a copy of a large one copies only a part.
///
/// It cannot be iterated, which keeps hash order out of the session.
struct ShardedDictionary<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  /// A power of two, so that a hash's low bits pick the shard.
  private static var shardCount: Int { 256 }

  private var shards: [[Key: Value]] = []

  /// True until something is stored.
  var isUnused: Bool { shards.isEmpty }

  subscript(key: Key) -> Value? {
    get { isUnused ? nil : shards[shardIndex(of: key)][key] }
    set {
      if isUnused { shards = Array(repeating: [:], count: Self.shardCount) }
      shards[shardIndex(of: key)][key] = newValue
    }
  }

  private func shardIndex(of key: Key) -> Int {
    key.hashValue & (Self.shardCount - 1)
  }
}
