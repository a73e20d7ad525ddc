import Language
import Platform
import Rendering
import Reports
import Simulation

/// What has been asked of the session so far.
///
/// `save` and `export` run it again in a new session, so no output needs keeping.
@MainActor
struct SessionLog {
  private struct Entry {
    /// How a replay gets the entry's report.
    enum Source {
      case action(SessionAction)
      case keptReport(Report)
    }

    let statement: Statement
    let source: Source
    /// See `LoadedInput.spelling`.
    var spelling: ((_ folder: String) -> String)?
  }

  private static let webPageRowLimit: Int = 60

  private let replaysInWorker: Bool
  private var entries: [Entry] = []

  init(replaysInWorker: Bool) {
    self.replaysInWorker = replaysInWorker
  }

  var count: Int { entries.count }

  // MARK: Recording

  mutating func record(_ statement: Statement, action: SessionAction, report: Report) {
    guard !report.hasDiagnostic(.interrupted) else { return }

    // A crash or a timeout changed nothing, and is not worth going through again.
    let endedWorker = report.hasDiagnostic(.layoutTrap) || report.hasDiagnostic(.layoutTimeout)
    let source: Entry.Source = endedWorker ? .keptReport(report) : .action(action)

    var entry = Entry(statement: statement, source: source)
    if case .load(let input) = action { entry.spelling = input.spelling }
    entries.append(entry)
  }

  /// Records a failed statement if the mistake is in its own words, and so would be made again.
  mutating func recordIfMistaken(_ statement: Statement) {
    guard case .failure(let mistake) = statement.action, !statement.isDetached else { return }
    entries.append(Entry(statement: statement, source: .keptReport(Report(mistake))))
  }

  mutating func removeAll() {
    entries = []
  }

  // MARK: Replaying

  /// The commands and their output, with paths as seen from that folder.
  func transcript(savedIn folder: String) throws -> String {
    var lines: [String] = []
    let presenter = Presenter { output in lines += output.map(TranscriptSyntax.escaped) }

    try replay(in: makeSession(presenter: presenter)) { entry, report in
      var typedLines = entry.statement.lines
      if let spelling = entry.spelling { typedLines = [spelling(folder)] }

      for (index, text) in typedLines.enumerated() {
        lines.append(TranscriptSyntax.prompt(isContinuing: index > 0) + text)
      }
      presenter.show(report, for: entry.statement)
    }
    return lines.asText
  }

  /// A page that steps through the commands, with a picture of each.
  func webPage() throws -> String {
    var page = SessionPage()

    var request = Request(.look(.state))
    request.wantsScene = true
    let firstReport = Session().run(request)
    guard var scene = firstReport.scene else { return page.html }
    page.add(source: ["(a new session)"], report: firstReport, scene: scene)

    let session = makeSession(presenter: Presenter { _ in })
    session.alwaysWantsScenes = true
    session.rowLimit = Self.webPageRowLimit
    try replay(in: session) { entry, report in
      scene = report.scene ?? scene
      page.add(source: entry.statement.lines, report: report, scene: scene)
    }
    return page.html
  }

  private func makeSession(presenter: Presenter) -> SessionDriver {
    SessionDriver(host: SessionHost(usesWorker: replaysInWorker), presenter: presenter)
  }

  private func replay(in session: SessionDriver, visit: (Entry, Report) -> Void) throws {
    defer { session.host.close() }

    for entry in entries {
      let report =
        switch entry.source {
        case .action(let action): session.perform(action)
        case .keptReport(let report): report
        }
      guard !Terminal.isInterrupted else {
        throw Diagnostic.error(.interrupted, "stopped by Ctrl-C; nothing was written")
      }

      session.remember(report, of: entry.statement)
      visit(entry, report)
    }
  }
}
