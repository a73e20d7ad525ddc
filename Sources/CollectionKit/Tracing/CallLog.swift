/// Records calls as they are made.
///
/// Repeats are folded into one entry with a count, so a log of a million calls stays small.
@MainActor
package final class CallLog {
  /// Hears of each call to a layout just before it is made, in time to name one that never returns.
  /// The number is nil for a call that no trace shows.
  package static var witness: ((_ number: Int?, _ spelling: String) -> Void)?

  private var isRecording: Bool = false
  private var tree: CallTree = CallTree()

  /// Runs `body`, and returns the calls that it made, each followed by the ones that it encloses.
  package func collect<Result>(during body: () -> Result) -> (result: Result, calls: [Call]) {
    tree = CallTree()
    isRecording = true
    defer { isRecording = false }
    let result = body()
    return (result, tree.inOrder)
  }

  func withoutRecording<Result>(_ body: () -> Result) -> Result {
    let wasRecording = isRecording
    isRecording = false
    defer { isRecording = wasRecording }
    return body()
  }

  /// Folds the calls of a loop, which no single call encloses.
  func folding<Result>(_ body: () -> Result) -> Result {
    tree.beginLoop()
    defer { tree.endLoop() }
    return body()
  }

  /// Records a call around `body`. Calls made meanwhile nest inside it.
  @discardableResult
  func record<Result>(
    _ method: TracedMethod,
    _ arguments: @autoclosure () -> [TraceValue] = [],
    ownName: String? = nil,
    cause: InvalidationCause? = nil,
    result describe: (Result) -> TraceValue? = { _ in nil },
    _ body: () -> Result
  ) -> Result {
    let entry = isRecording ? tree.open(method, ownName: ownName, times: 1) : nil
    if let entry, entry.isFirst {
      tree[entry].arguments = arguments()
      tree[entry].cause = cause
    }
    if Self.witness != nil, method.receiver == .layout {
      announce(ownName ?? method.spelling(with: arguments()))
    }
    let value = body()
    if let entry {
      tree.close(entry)
      keep(describe(value), asResultOf: entry)
    }
    return value
  }

  /// Records a call that may turn out not to have happened, which `body` shows by returning nil.
  func recordIfAnswered<Result>(
    _ method: TracedMethod,
    _ arguments: @autoclosure () -> [TraceValue],
    times: Int = 1,
    result describe: (Result) -> TraceValue? = { _ in nil },
    _ body: () -> Result?
  ) -> Result? {
    guard isRecording else { return body() }
    let entry = tree.open(method, ownName: nil, times: times)
    guard let value = body() else {
      tree.withdraw(entry, times: times)
      return nil
    }
    if entry.isFirst { tree[entry].arguments = arguments() }
    tree.close(entry)
    keep(describe(value), asResultOf: entry)
    return value
  }

  /// Records a call from inside the method that got it, unless its caller has recorded it.
  @discardableResult
  func recordOnArrival<Result>(
    _ method: TracedMethod,
    _ arguments: @autoclosure () -> [TraceValue] = [],
    cause: InvalidationCause? = nil,
    result describe: (Result) -> TraceValue? = { _ in nil },
    _ body: () -> Result
  ) -> Result {
    guard tree.openMethod != method else { return body() }
    return record(method, arguments(), cause: cause, result: describe, body)
  }

  /// Gives the call under way another name, and takes its arguments away.
  func renameOpenCall(to name: String) {
    if isRecording { tree.renameOpenCall(to: name) }
  }

  /// Tells the witness which of the layout's methods is about to run.
  package func announce(_ spelling: @autoclosure () -> String) {
    Self.witness?(isRecording ? tree.openNumber : nil, spelling())
  }

  /// A run of calls has a result only as long as they all agree.
  private func keep(_ result: @autoclosure () -> TraceValue?, asResultOf entry: CallTree.Entry) {
    if entry.isFirst {
      tree[entry].result = result()
    } else if let earlier = tree[entry].result, earlier != result() {
      tree[entry].result = nil
    }
  }
}
