import BatchUpdates
import CollectionKit
import Layouts
import Reports

/// One collection view with its app and its device. It only moves forwards: going back means making another.
@MainActor
final class World: CollectionViewObserver {
  private(set) static weak var active: World?

  let services: Services
  let view: UICollectionView
  let store: ModelStore = ModelStore()
  let device: SimulatedDevice = SimulatedDevice()
  private let app: SimulatedApp = SimulatedApp()
  var screen: Screen = Screen()
  var setup: Setup = Setup()
  var statistics: Statistics = Statistics()
  var timeLimit: Double = 10
  /// What the command under way has done so far.
  var effects: Effects = Effects()
  var isSilent: Bool = true
  private(set) var hasDrifted: Bool = false

  /// With no layout pass yet.
  init(services: Services) {
    self.services = services
    view = UICollectionView(
      frame: CGRect(origin: .zero, size: screen.viewSize), collectionViewLayout: UICollectionViewFlowLayout())
    activate()
    device.window.addSubview(view)
    view.observer = self
    view.onEvent = { [unowned self] in effects.take($0) }
    device.onIssue = { [unowned self] in collectionView(view, didReport: $0) }
    store.viewSize = { [unowned self] in view.bounds.size }
    app.serve(view, from: store)
  }

  convenience init(replaying journal: Journal, services: Services) {
    self.init(services: services)
    view.layoutIfNeeded()
    for entry in journal.entries {
      if case .look(let look) = entry.command {
        _ = Inquiry(world: self, journal: Journal(), rowLimit: 0).report(on: look)
        continue
      }
      let hasFailed: Bool = execute(entry.command).hasFailed
      if hasFailed || (entry.fingerprint != nil && entry.fingerprint != fingerprint) { hasDrifted = true }
      if runsUserCode { services.notify(.replayed) }
    }
  }

  var model: Model { store.model }
  var layout: UICollectionViewLayout { view.collectionViewLayout }
  var runsUserCode: Bool { if case .loaded = setup.layout { true } else { false } }

  /// A sum over the frames on screen, for a loaded layout only.
  var fingerprint: Double? {
    guard runsUserCode else { return nil }
    return view.stage.sorted.reduce(Double(view.contentSize.height + view.contentSize.width)) { sum, entry in
      let frame: CGRect = entry.view.frame
      return sum / 2 + Double(frame.minX + 3 * frame.minY + 5 * frame.width + 7 * frame.height)
    }
  }

  /// Makes this the world that `UIScreen.main` and its like answer for.
  func activate() {
    (Self.active, SimulatedDevice.current, SimulatedApp.current) = (self, device, app)
  }

  /// Runs a change and the layout pass after it. After a failure that touched the view, this world is spoiled.
  func execute(_ command: Command) -> Effects {
    activate()
    effects = Effects()
    let (model, counters): (Model, [String: Int]) = (store.model, workCounters)
    let isSimple: Bool = command.isSimple
    view.log.isRecording = true
    do {
      try CommandRunner(world: self).runAndLayOut(command)
    } catch {
      effects.diagnostics.removeAll(where: \.isFailure)
      effects.diagnostics.append(Diagnostic(thrown: error))
      effects.wasRejected = true
    }
    view.log.isRecording = false
    effects.calls = view.log.drain()
    effects.touchedView = !effects.wasRejected || !isSimple || !effects.calls.isEmpty
    if effects.hasFailed {
      store.model = model
    } else {
      statistics.add(effects, of: command, counters: workCounters.merging(counters.mapValues(-), uniquingKeysWith: +))
    }
    defer { effects = Effects() }
    return effects
  }

  private var workCounters: [String: Int] {
    Dictionary((layout as? any ReportingLayout)?.workCounters.map { ($0.name, $0.total) } ?? [], uniquingKeysWith: +)
  }

  func collectionView(_ collectionView: UICollectionView, didReport issue: CollectionViewIssue) {
    // The first failure is the cause and the rest follow from it. A warning is worth saying once.
    let isRepeat: Bool =
      effects.hasFailed || effects.diagnostics.contains { $0.code == DiagnosticCode(issue.issueCode) }
    if !isRepeat { effects.diagnostics.append(Diagnostic(issue)) }
  }
}

extension Command {
  /// It checks all its input before it changes anything but the model.
  fileprivate var isSimple: Bool {
    switch self {
    case .batch, .runloop, .sequence, .apply, .layout: false
    default: true
    }
  }
}
