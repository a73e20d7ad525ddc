import BatchUpdates
import CollectionKit

/// Neighbouring updates that an app would pass to the view in one call.
struct UpdateCall {
  let first: Update
  /// The items that the call inserts, deletes or reloads.
  private(set) var indexPaths: [IndexPath] = []

  static func grouping(_ updates: [Update]) -> [UpdateCall] {
    var calls: [UpdateCall] = []
    for update in updates {
      if calls.last?.canTake(update) != true {
        calls.append(UpdateCall(first: update))
      }
      if let path = update.source ?? update.destination {
        calls[calls.count - 1].indexPaths.append(IndexPath(path))
      }
    }
    return calls
  }

  /// Each section has a call of its own, since an index set would sort them and drop repeats.
  private func canTake(_ update: Update) -> Bool {
    switch (first, update) {
    case (.insert(let path), .insert(let next)),
      (.delete(let path), .delete(let next)),
      (.reload(let path), .reload(let next)):
      !path.isSection && !next.isSection
    case (.insert, _), (.delete, _), (.reload, _), (.move, _):
      false
    }
  }
}
