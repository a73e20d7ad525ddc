import BatchUpdates
import CollectionKit
import Reports

/// What one command did.
@MainActor
struct Effects {
  var calls: [Call] = []
  var diagnostics: [Diagnostic] = []
  var notes: [String] = []
  var answer: Answer?
  var batches: [BatchRecord] = []
  private(set) var motions: [Motion] = []
  private(set) var invalidations: [Statistics.Invalidation] = []
  var lastVerdict: Verdict?
  /// The input was refused, rather than something going wrong in the view.
  var wasRejected: Bool = false
  var touchedView: Bool = false

  var hasFailed: Bool { diagnostics.contains(where: \.isFailure) }

  func count(of method: TracedMethod) -> Int { calls.reduce(0) { $0 + ($1.method == method ? $1.count : 0) } }

  mutating func take(_ event: ViewEvent) {
    switch event {
    case .judged(let verdict): lastVerdict = verdict
    case .animated(let new): motions = new
    case .invalidated(let cause, let context):
      guard !invalidations.contains(where: { $0.cause == cause }) else { return }
      invalidations.append(Statistics.Invalidation(cause: cause, context: context))
    }
  }
}

/// One batch as it ran, with what a diagnosis needs to trace a failure back to a line.
struct BatchRecord {
  let verdict: Verdict
  var steps: [BlockLine]
  /// For each update, the line that it came from.
  var lines: [Int]
  /// The model as the view last counted it, as it was when the batch began, and as it was left.
  let before: Model
  let start: Model
  let after: Model
  /// It was typed as a block, and not as a single verb.
  let isBlock: Bool
  let isAnimated: Bool
  /// The view read its "before" counts from a model that had changed since `reloadData`.
  let countedLate: Bool
  /// Its place in the enclosing `runloop`, if there is one.
  var runloopIndex: Int?
  /// The cells that it left showing another item than the model holds.
  var mismatches: [Mismatch] = []

  var isPlain: Bool { steps.allSatisfy { if case .edit(.both, _) = $0.command { true } else { false } } }

  var itemCount: Int {
    let plan: BatchPlan = verdict.plan
    return plan.deletes.count { !$0.isFromReload } + plan.inserts.count { !$0.isFromReload } + plan.reloads.count
      + plan.moves.count
  }

  @MainActor var listedItems: [String] {
    UICollectionViewUpdateItem.items(for: verdict.plan).prefix(1000).map(\.summary)
  }
}

struct Mismatch {
  let path: ItemPath
  let shown: String
  let held: String
}
