/// Brings the views on screen into step with the layout, going round again while anything
/// invalidates it.
@MainActor
final class LayoutPass {
  private static let roundLimit: Int = 100

  var isNeeded: Bool = true
  private var isSuspended: Bool = false
  private let loader: AttributeLoader
  private let viewport: Viewport
  private let presenter: ViewPresenter
  private let events: EventReporter

  init(loader: AttributeLoader, viewport: Viewport, presenter: ViewPresenter, events: EventReporter)
  {
    self.loader = loader
    self.viewport = viewport
    self.presenter = presenter
    self.events = events
  }

  func run() {
    guard !isSuspended else { return }
    suspended { runRounds() }
  }

  /// Runs `body` with no pass allowed to start inside it.
  func suspended(_ body: () -> Void) {
    let wasSuspended = isSuspended
    isSuspended = true
    body()
    isSuspended = wasSuspended
  }

  private func runRounds() {
    let watch = events.watchForFailure()
    for _ in 0..<Self.roundLimit {
      loader.prepareIfNeeded()
      viewport.clampOffset()
      loader.coverBounds()
      guard !watch.hasFailed else { return }

      // Showing a view measures it, which can ask for another round.
      isNeeded = !loader.isPrepared
      presenter.show(loader.visibleAttributes())
      guard isNeeded, !watch.hasFailed else { return }
    }
    let detail = "It was invalidated in each of \(Self.roundLimit) rounds."
    events.report(CollectionViewIssue(.exception, .layoutLoop, detail: detail))
  }
}
