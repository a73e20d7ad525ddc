import Foundation
import Language
import LineEditor
import Platform
import Rendering
import Reports
import Simulation

/// Reads commands from a person, or from standard input when that is no terminal.
@MainActor
final class Prompt {
  private static let rowLimit: Int = 200

  let interpreter: Interpreter
  private let editor: LineEditor?
  private let input: StandardInput = StandardInput()

  init(options: Options) {
    let isInteractive: Bool = Descriptor.input.isTerminal && Descriptor.output.isTerminal
    editor = isInteractive ? LineEditor(historyPath: Locations.stateFolder.map { $0 + "/history" }) : nil
    interpreter = Interpreter(
      host: SessionHost(usesWorker: editor != nil), presenter: Presenter(options: options), options: options)
    guard let editor else { return }

    interpreter.rowLimit = Self.rowLimit
    interpreter.confirm = { question in
      guard case .text(let answer) = editor.read(prompt: question + " [y/N] ", remembering: false) else { return false }
      return ["y", "yes"].contains(answer.trimmingCharacters(in: .whitespaces).lowercased())
    }
    let completer: Completer = Completer(
      vocabulary: { [unowned interpreter] in
        if case .vocabulary(let vocabulary) = interpreter.host.run(Request(.look(.vocabulary))).answer {
          vocabulary
        } else {
          Vocabulary()
        }
      }, files: Self.files(startingWith:), lessons: Course.names)
    editor.complete = completer.complete
  }

  var isInteractive: Bool { editor != nil }

  /// Nil at the end of input.
  func readLine(prompt: String) -> String? {
    switch editor?.read(prompt: prompt, remembering: false) {
    case .text(let text): text
    case .interrupt, .end: nil
    case nil: input.nextLine()
    }
  }

  /// Returns the exit status.
  func run() -> Int32 {
    guard let editor else { return runPiped() }
    var reader: StatementReader = StatementReader(isInteractive: true)
    var number: Int = 0
    let origin: Origin = Origin()
    while !interpreter.hasQuit {
      switch editor.read(prompt: reader.isContinuing ? Transcript.continuation : Transcript.prompt) {
      case .interrupt: reader = StatementReader(isInteractive: true)
      case .end where reader.isContinuing: run(reader.finish(), from: origin)
      case .end: return 0
      case .text(let text):
        // Of a pasted transcript, only the commands count.
        let typed: [String] = text.components(separatedBy: "\n")
        let lines: [String] =
          typed.contains { $0.contains("cvsh>") && Transcript.input(of: $0) != nil }
          ? typed.compactMap(Transcript.input(of:)) : typed
        run(reader.read(Array(zip((number + 1)..., lines))), from: origin)
        number += lines.count
      }
    }
    return 0
  }

  /// After a failure, the rest of its own line is dropped unless an `expect` follows. Later pasted lines still run.
  private func run(_ statements: [Statement], from origin: Origin) {
    var failedLine: Int?
    for statement in statements where !interpreter.hasQuit && !Terminal.isInterrupted {
      if statement.line == failedLine, !statement.isExpectation, (try? statement.action.get()) != .fix { continue }
      if statements.count > 1 { interpreter.presenter.echo(statement) }
      failedLine = interpreter.run(statement, from: origin).isOK ? nil : statement.lastLine
      interpreter.tutor.follow(statement)
    }
  }

  private func runPiped() -> Int32 {
    let run: ScriptRun = ScriptRun(interpreter: interpreter, origin: Origin(), echoes: false)
    var reader: StatementReader = StatementReader()
    var (number, isTranscript): (Int, Bool) = (0, false)
    while !run.hasStopped, let line = input.nextLine() {
      number += 1
      let afterPrompt: String? = Transcript.input(of: line)
      isTranscript = isTranscript || (afterPrompt != nil && line.contains("cvsh>"))
      if let text = isTranscript ? afterPrompt : line {
        for statement in reader.read([(number, text)]) { run.run(statement) }
      } else if Transcript.isFailure(line) {
        run.excuseFailure()
      }
    }
    for statement in reader.finish() { run.run(statement) }
    return run.exitStatus
  }

  private static func files(startingWith prefix: String) -> [String] {
    let folder: String = String(prefix.reversed().drop { $0 != "/" }.reversed())
    let names: [String] =
      (try? FileManager.default.contentsOfDirectory(atPath: Files.join(".", folder.isEmpty ? "." : folder))) ?? []
    return names.filter { !$0.hasPrefix(".") || prefix.dropFirst(folder.count).hasPrefix(".") }.sorted().map { name in
      let path: String = folder + name
      guard Files.isFolder(Files.join(".", path)) else { return path.quotedAsFile }
      // A folder's quotation is left open, for the name that follows.
      return path.quotedAsFile == path ? path + "/" : String((path + "/").quoted.dropLast())
    }
  }
}
