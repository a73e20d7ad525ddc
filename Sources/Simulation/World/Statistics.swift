import CollectionKit
import Reports

/// What `stats` and `why invalidated` remember of the commands so far.
@MainActor
struct Statistics {
  struct Invalidation {
    let cause: String
    let context: String
  }

  private var lastCalls: [Call] = []
  private var totals: [TracedMethod: Int] = [:]
  private var lastCounters: [String: Int] = [:]
  private var counterTotals: [String: Int] = [:]
  private(set) var lastCommand: Command?
  /// The last command that invalidated anything, and how.
  private(set) var lastInvalidating: (command: Command, invalidations: [Invalidation])?
  private(set) var lastCommandInvalidated: Bool = false

  var hasSelfSized: Bool { totals[.contextForPreferred] != nil }
  var lastBoundsAnswer: Call? { lastCalls.last { $0.method == .shouldInvalidateForBounds } }

  mutating func add(_ effects: Effects, of command: Command, counters: [String: Int]) {
    (lastCalls, lastCommand, lastCommandInvalidated) = (effects.calls, command, !effects.invalidations.isEmpty)
    for call in effects.calls { totals[call.method, default: 0] += call.count }
    // A new layout starts its counters again, which can make a difference negative.
    lastCounters = counters.mapValues { max(0, $0) }
    counterTotals.merge(lastCounters, uniquingKeysWith: +)
    if lastCommandInvalidated { lastInvalidating = (command, effects.invalidations) }
  }

  var tallies: [Tally] {
    let calls: [Tally] = TracedMethod.allCases.compactMap { method in
      totals[method].map { total in
        let last: Int = lastCalls.reduce(0) { $0 + ($1.method == method ? $1.count : 0) }
        return Tally(receiver: method.receiver.rawValue, name: method.rawValue, last: last, total: total)
      }
    }
    return calls
      + counterTotals.sorted { $0.key < $1.key }.map {
        Tally(receiver: "work", name: $0.key, last: lastCounters[$0.key] ?? 0, total: $0.value)
      }
  }
}
