import CollectionKit
import TestSupport
import Testing

/// Runs some code where a user's would run: in `prepare()` of a layout that a session has loaded.
@MainActor
struct Probe<Value> {
  /// What the code returned the last time that it ran.
  let value: Value?
  /// The messages of the command that installed the layout.
  let messages: [String]

  init(after setup: String = "", _ code: @escaping @MainActor (UICollectionView) -> Value) {
    var value: Value?
    let layout = ProbeLayout()
    layout.onPrepare = { value = code($0) }

    let report = Desk(setup, layout: { layout }).installLayout()
    #expect(report.isOK)
    self.value = value
    messages = report.diagnostics.map(\.message)
  }
}

private final class ProbeLayout: UICollectionViewLayout {
  var onPrepare: (UICollectionView) -> Void = { _ in }

  override func prepare() {
    if let collectionView { onPrepare(collectionView) }
  }
}
