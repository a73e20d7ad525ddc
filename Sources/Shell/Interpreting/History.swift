import Language
import Platform
import Rendering
import Reports
import Simulation

/// What has been asked so far. `save` and `export` run it again in a new session, so no output needs keeping.
@MainActor
struct History {
  struct Entry {
    let statement: Statement
    var input: ResolvedInput?
    /// The report of a crash or a timeout, which is not worth going through again.
    var fixedReport: Report?

    init(_ statement: Statement) { self.statement = statement }
  }

  private var entries: [Entry] = []

  var count: Int { entries.count }

  mutating func append(_ entry: Entry) { entries.append(entry) }

  func transcript(savedIn folder: String, like original: Interpreter) throws -> String {
    var lines: [String] = []
    let presenter: Presenter = Presenter { lines += $0.map(Transcript.escaped) }
    try replay(with: presenter, like: original, wantsScenes: false) { entry, report in
      let words: [String] = entry.input?.spelling.map { [$0(folder)] } ?? entry.statement.lines
      lines += words.enumerated().map { ($0.offset == 0 ? Transcript.prompt : Transcript.continuation) + $0.element }
      presenter.show(report, for: entry.statement)
    }
    return lines.map { $0 + "\n" }.joined()
  }

  func page(like original: Interpreter) throws -> String {
    var page: SessionPage = SessionPage()
    var request: Request = Request(.look(.state))
    request.wantsScene = true
    let start: Report = Session().run(request)
    guard var scene = start.scene else { return page.html }
    page.add(source: ["(a new session)"], report: start, scene: scene)
    try replay(with: Presenter { _ in }, like: original, wantsScenes: true) { entry, report in
      scene = report.scene ?? scene
      page.add(source: entry.statement.lines, report: report, scene: scene)
    }
    return page.html
  }

  private func replay(
    with presenter: Presenter, like original: Interpreter, wantsScenes: Bool, _ visit: (Entry, Report) -> Void
  ) throws {
    let host: SessionHost = SessionHost(usesWorker: original.confirm != nil)
    defer { host.close() }
    let interpreter: Interpreter = Interpreter(host: host, presenter: presenter, options: original.options)
    (interpreter.wantsScenes, interpreter.rowLimit) = (wantsScenes, wantsScenes ? 60 : nil)
    for entry in entries {
      let report: Report =
        entry.fixedReport ?? entry.input.map(interpreter.perform)
        ?? entry.statement.action.map(interpreter.perform).report
      if Terminal.isInterrupted { throw Diagnostic.error(.interrupted, "stopped by Ctrl-C; nothing was written") }
      interpreter.remember(report, of: entry.statement)
      visit(entry, report)
    }
  }
}

extension Result<Report, Diagnostic> {
  fileprivate var report: Report {
    switch self {
    case .success(let report): report
    case .failure(let diagnostic): Report(diagnostics: [diagnostic])
    }
  }
}
