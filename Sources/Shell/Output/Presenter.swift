import Foundation
import Language
import Platform
import Rendering
import Reports
import Simulation

/// Shows commands and their reports, as text or as JSON, wherever its output goes.
@MainActor
final class Presenter {
  var trace: TraceLevel = .brief
  var isLive: Bool = false
  /// Nothing is shown while this is set.
  var isMuted: Bool = false
  let isJSON: Bool
  /// Its output is a terminal's, so it follows that size and may move the cursor.
  let isTerminal: Bool
  private var baseStyle: Style = Style()
  private let output: ([String]) -> Void
  private var lastScene: Scene?

  /// For standard output.
  init(options: Options) {
    isJSON = options.isJSON
    isTerminal = Terminal.isCapable
    baseStyle.usesColor = isTerminal && !options.refusesColor && Locations.variable("NO_COLOR") == nil
    baseStyle.isASCII = options.isASCII || (Descriptor.output.isTerminal && Terminal.lacksUnicode)
    output = { Self.print($0.map { $0 + "\n" }.joined()) }
  }

  /// For recording: 80 columns and no colour.
  init(recordingTo output: @escaping ([String]) -> Void) {
    (isJSON, isTerminal, self.output) = (false, false, output)
  }

  /// There is no one left to tell once standard output fails, so the process ends. A closed pipe is not worth a word.
  static func print(_ text: String) {
    do {
      try Descriptor.output.send(text)
    } catch {
      if (error as? SystemError)?.code != EPIPE { complain("cannot write the output: \(error)") }
      exit(1)
    }
  }

  static func complain(_ message: String) { try? Descriptor.error.send("cvsh: \(message.printable)\n") }

  var style: Style {
    var style: Style = baseStyle
    if isTerminal, let size = Terminal.size {
      (style.width, style.pictureRows) = (max(20, size.columns), min(60, max(8, size.rows - 2)))
    }
    return style
  }

  var wantsScenes: Bool { isLive && isTerminal && !isJSON && !isMuted }

  func write(_ lines: [Line]) {
    guard !isMuted, !isJSON, !lines.isEmpty else { return }
    output(lines.map { $0.rendered(inColor: baseStyle.usesColor) })
  }

  func echo(_ statement: Statement) {
    write(
      statement.lines.enumerated().map {
        Line($0.offset == 0 ? Transcript.prompt : Transcript.continuation, .dim) + Line($0.element, .bold)
      })
  }

  func show(_ report: Report, for statement: Statement) {
    guard !isMuted else { return }
    guard !isJSON else {
      return output([
        report.json(command: statement.text, line: statement.line, includingCalls: trace != .off).serialized
      ])
    }
    let detail: ReportText.Detail = trace == .off ? .none : trace == .full ? .full : .brief
    guard wantsScenes, let scene = report.scene else {
      return write(
        Spinner.during("formatting") {
          ReportText(style: style, detail: detail).lines(for: report, source: statement.lines)
        })
    }
    defer { lastScene = scene }
    guard report.status != nil else {
      return write(ReportText(style: style, detail: detail).lines(for: report, source: statement.lines))
    }
    let view: LiveView = LiveView(style: style, scene: scene)
    if let lastScene, !report.motions.isEmpty { view.animate(from: lastScene, motions: report.motions) }
    write(view.lines { ReportText(style: $0, detail: detail).lines(for: report, source: statement.lines) })
  }

  /// Words of the shell's own, which answer no command.
  func say(_ passages: [Passage], as command: String) {
    show(Report(answer: .passages(passages)), for: Statement(lines: [command], line: 0, action: .success(.help(nil))))
  }
}
