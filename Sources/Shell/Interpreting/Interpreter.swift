import CollectionKit
import Language
import LayoutSources
import Platform
import Rendering
import Reports
import Simulation

/// Where commands come from, which decides what their paths mean and what they may do.
@MainActor
final class Origin {
  let folder: String
  /// The file that they were read from, if any.
  let file: String?
  var isTrusted: Bool

  /// The prompt, `-c` or standard input.
  init() { (folder, file, isTrusted) = (".", nil, true) }

  init(file: String, isTrusted: Bool) {
    (folder, self.file, self.isTrusted) = (Files.folder(of: file), file, isTrusted)
  }
}

/// Takes each statement to the session, or to the part of the shell that deals with it, and shows what came of it.
@MainActor
final class Interpreter {
  let host: SessionHost
  let presenter: Presenter
  let options: Options
  /// Asks the user a yes-or-no question. It is nil away from the prompt.
  var confirm: ((String) -> Bool)?
  var rowLimit: Int?
  var wantsScenes: Bool = false
  var hasQuit: Bool = false
  var history: History = History()
  private(set) lazy var files: FileActions = FileActions(interpreter: self)
  private(set) lazy var tutor: Tutor = Tutor(interpreter: self)
  /// Of the last command that was not an `expect`.
  private var lastReport: Report = Report()
  private var offeredFix: [String]?

  init(host: SessionHost, presenter: Presenter, options: Options) {
    self.host = host
    self.presenter = presenter
    self.options = options
  }

  func startOver() {
    host.startOver()
    (history, lastReport, offeredFix, presenter.trace) = (History(), Report(), nil, .brief)
  }

  @discardableResult
  func run(_ statement: Statement, from origin: Origin) -> Report {
    var entry: History.Entry? = History.Entry(statement)
    var report: Report
    do {
      report = try resolve(statement.action.get(), from: origin, entry: &entry)
    } catch {
      report = Report(failure: error)
      // A mistake in the words replays as it is. One that depends on a file or on the prompt does not.
      if (try? statement.action.get()) != nil || statement.isDetached { entry = nil }
    }
    if report.diagnostics.contains(where: { $0.code == .interrupted }) { entry = nil }
    if report.diagnostics.contains(where: { [.layoutTrap, .layoutTimeout].contains($0.code) }) {
      entry?.fixedReport = report
    }
    if let entry { history.append(entry) }
    remember(report, of: statement)
    presenter.show(report, for: statement)
    return report
  }

  func remember(_ report: Report, of statement: Statement) {
    if case .success(.lesson) = statement.action { return }
    if case .success(.learn) = statement.action { return }
    if !statement.isExpectation { lastReport = report }
    if let fix = report.diagnostics.lazy.compactMap(\.fix).first {
      offeredFix = fix
    } else if report.status != nil || report.wasRefused {
      offeredFix = nil
    }
  }

  /// Deals with what touches the world outside, and leaves in `entry` what a saved session should replay.
  private func resolve(_ action: Action, from origin: Origin, entry: inout History.Entry?) throws -> Report {
    let input: ResolvedInput
    switch action {
    case .loadData(let file): input = try files.loadData(file, from: origin)
    case .loadLayout(let paths, let className): input = try files.loadLayout(paths, className: className, from: origin)
    case .reloadLayout: input = try files.reloadLayout(from: origin)
    case .newLayout, .printLayout, .source, .save, .export, .learn, .lesson, .quit, .live, .help:
      entry = nil
      return try performOutside(action, from: origin)
    default: return perform(action)
    }
    entry?.input = input
    return perform(input)
  }

  private func performOutside(_ action: Action, from origin: Origin) throws -> Report {
    switch action {
    case .newLayout(let file): return try files.writeStarter(to: file, from: origin)
    case .printLayout(let layout): return Report(answer: .source(layout.source))
    case .source(let file): return try files.source(file, from: origin)
    case .save(let file): return try files.save(to: file, from: origin)
    case .export(let file): return try files.export(to: file, from: origin)
    case .learn(let name): return try tutor.learn(name, from: origin)
    case .lesson(let verb): return try tutor.perform(verb)
    case .help(let topic): return Report(answer: .passages(try Help.page(on: topic)))
    case .live(let isOn):
      presenter.isLive = isOn
      guard presenter.wantsScenes, case .state(let state) = send(.look(.state)).answer else { return Report() }
      var report: Report = send(.look(.layouts))
      (report.answer, report.status) = (nil, state.status)
      return report
    default:
      hasQuit = true
      return Report()
    }
  }

  func perform(_ input: ResolvedInput) -> Report {
    host.sources = input.sources + host.sources.filter { old in !input.sources.contains { $0.path == old.path } }
    var report: Report = send(input.command)
    report.preface = input.notes
    return report
  }

  /// The actions that depend on nothing but the session.
  func perform(_ action: Action) -> Report {
    switch action {
    case .session(let command): return send(command)
    case .fix: return runFix()
    case .trace(let level):
      presenter.trace = level ?? presenter.trace
      return Report(notes: level == nil ? ["The trace is \(presenter.trace)."] : [])
    case .expectDiagnostic(let code):
      let codes: [String] = lastReport.diagnostics.map(\.code.rawValue)
      let found: String = codes.isEmpty ? "no diagnostic" : codes.joined(separator: ", ")
      return expect(
        code.map(codes.contains) ?? codes.isEmpty, "the command before gave \(found), not \(code ?? "none")")
    case .expectCalls(let name, let wanted):
      let calls: [Call] = lastReport.calls.filter {
        $0.method.isNamed(name) || $0.ownName.map { [$0, TracedMethod.shortName(of: $0)].contains(name) } == true
      }
      guard !calls.isEmpty || TracedMethod.allCases.contains(where: { $0.isNamed(name) }) else {
        return Report(diagnostics: [
          .unknown(.syntax, "no traced method is called", name, among: TracedMethod.allCases.map(\.shortName))
        ])
      }
      // Where a name is overloaded, the short one means the method without arguments.
      let exact: [Call] =
        TracedMethod(rawValue: name + "()") == nil ? calls : calls.filter { $0.method.rawValue == name + "()" }
      let count: Int = exact.reduce(0) { $0 + $1.count }
      return expect(count == wanted, "the command before called \(name) \(count.counting("time")), not \(wanted)")
    default: return Report()
    }
  }

  func send(_ command: Command) -> Report {
    var request: Request = Request(command)
    request.isDetailed = presenter.isJSON || presenter.trace == .full
    request.wantsScene = wantsScenes || presenter.wantsScenes
    request.rowLimit = presenter.isJSON ? nil : rowLimit
    return host.run(request)
  }

  private func expect(_ isMet: Bool, _ message: String) -> Report {
    Report(diagnostics: isMet ? [] : [.error(.expectation, message)])
  }

  private func runFix() -> Report {
    guard let lines = offeredFix else {
      return Report(diagnostics: [
        .error(.noFix, "there is no fix on offer; one follows a batch that fails or does harm")
      ])
    }
    var commands: [Command] = StatementReader.statements(in: lines).compactMap {
      if case .success(.session(let command)) = $0.action { command } else { nil }
    }
    let undoes: Bool = commands.first == .undo
    if undoes, case let undone = send(commands.removeFirst()), !undone.isOK { return undone }
    let report: Report = send(.sequence(commands))
    if undoes, !report.isOK { _ = send(.redo) }
    return report
  }
}
