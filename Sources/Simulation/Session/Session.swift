import CollectionKit
import Reports

/// What a session needs from outside itself.
@MainActor
package struct Services {
  /// How far a long command has come, in case it never returns.
  package enum Progress: Codable, Sendable {
    /// A new scratch session begins.
    case restart
    case step(Command)
    case finding(Diagnostic)
    /// One more command of a replay has run.
    case replayed
  }

  package var load: (LayoutLibrary) throws -> LoadedLayout = { _ in
    throw Diagnostic.error(.layoutLoad, "this session cannot load code")
  }
  package var notify: (Progress) -> Void = { _ in }

  package init() {}
}

/// Runs commands, all or nothing, and keeps the journal that `undo` and every recovery rebuild from.
@MainActor
package final class Session {
  private let services: Services
  package private(set) var journal: Journal
  /// Nil after a late failure, until the next command needs it.
  private var current: World?

  package init(journal: Journal = Journal(), services: Services = Services()) {
    self.journal = journal
    self.services = services
  }

  /// True while a replay or a scratch copy runs, when what a layout prints is of no interest.
  package static var isRunningSilently: Bool { World.active?.isSilent ?? false }

  package func run(_ command: Command) -> Report { run(Request(command)) }

  package func run(_ request: Request) -> Report {
    var report: Report
    var warnings: [Diagnostic] = []
    switch request.command {
    case .undo, .redo, .reset: report = travel(request.command)
    case .look(let look): report = answer(look, request, in: world(&warnings))
    default: report = change(request, in: world(&warnings))
    }
    if let change = report.journalChange { journal.apply(change) }
    if [.undo, .redo, .reset].contains(request.command), report.isOK {
      current = nil
      report.status = Observation(world(&warnings)).status
    }
    if request.wantsScene { report.scene = Observation(world(&warnings)).scene(all: false) }
    report.diagnostics = warnings + report.diagnostics
    report.timeLimit = current?.timeLimit
    return report
  }

  private func world(_ warnings: inout [Diagnostic]) -> World {
    if let current {
      current.activate()
      return current
    }
    let world: World = World(replaying: journal, services: services)
    if world.hasDrifted {
      let why: String = "The layout depends on something other than its inputs, such as random numbers or the clock."
      warnings.append(
        Diagnostic(.warning, .replayDiffers, "replaying the session gave other frames than before", why: [why]))
    }
    world.isSilent = false
    current = world
    return world
  }

  private func travel(_ command: Command) -> Report {
    var report: Report = Report()
    guard command != .reset else {
      report.journalChange = .append(Journal.Entry(command: .reset))
      return report
    }
    let (target, verb): (Command?, String) =
      command == .undo ? (journal.nextToUndo, "undo") : (journal.nextToRedo, "redo")
    guard let target else {
      return Report(diagnostics: [
        .error(command == .undo ? .nothingToUndo : .nothingToRedo, "there is nothing to \(verb)")
      ])
    }
    report.journalChange = command == .undo ? .undo : .redo
    report.notes = ["\(command == .undo ? "Undid" : "Redid") `\(target.summary)`."]
    return report
  }

  private func answer(_ look: Look, _ request: Request, in world: World) -> Report {
    var report: Report = Inquiry(world: world, journal: journal, rowLimit: request.rowLimit).report(on: look)
    world.activate()
    // A loaded layout may fill its caches when it is asked, so a replay has to ask it too.
    if world.runsUserCode, look.asksLayout { report.journalChange = .append(Journal.Entry(command: .look(look))) }
    return report
  }

  private func change(_ request: Request, in world: World) -> Report {
    let before: CellCensus = CellCensus(world)
    let effects: Effects = world.execute(request.command)
    var report: Report = Reporter(world: world, request: request, effects: effects).report(since: before)
    if effects.hasFailed {
      if effects.touchedView { current = nil }
    } else {
      report.journalChange = .append(Journal.Entry(command: request.command, fingerprint: world.fingerprint))
    }
    if let (index, problem) = Diagnosis.attach(to: &report.diagnostics, effects: effects) {
      FixFinder(command: request.command, problem: problem, journal: journal, services: services)
        .offer(in: &report.diagnostics[index])
      current?.activate()
    }
    return report
  }
}

extension Look {
  /// Whether answering it calls the session's own layout.
  var asksLayout: Bool {
    switch self {
    case .allAttributes, .attributes, .supplementaryAttributes, .attributesInRect, .show(true, _), .why,
      .expect(.frame):
      true
    default: false
    }
  }
}
