import Language
import Platform
import Rendering
import Reports
import Simulation

/// The command line's entry point.
@MainActor
package enum Program {
  nonisolated static let version: String = "0.1.0"

  /// Returns the exit status: 0 if all went well, 1 for a failure, 2 for wrong usage.
  package static func run(_ arguments: [String]) -> Int32 {
    if arguments == [WorkerChannel.argument] { return WorkerMain.run() }
    Terminal.guardExit()
    do {
      return try run(Options(arguments))
    } catch let error as Options.UsageError {
      Presenter.complain(error.message)
      Presenter.complain("`cvsh --help` shows the usage")
      return 2
    } catch {
      Presenter.complain(Diagnostic(thrown: error).message)
      return 1
    }
  }

  private static func run(_ options: Options) throws -> Int32 {
    if options.flags.contains(.help) { return print(Documents.usage) }
    if options.flags.contains(.version) { return print("cvsh \(version)\n") }
    if options.flags.contains(.list) { return print(Course.listing.map { $0 + "\n" }.joined()) }
    let operand: String? = options.operands.first
    switch options.mode {
    case .test: return TranscriptTester(options: options).run(options.operands)
    case .replay: return try Replay(path: operand ?? "", options: options).run()
    case .generate: return print(try Documents.named(operand ?? ""))
    case .run:
      let run: ScriptRun = script(
        options, origin: Origin(file: operand ?? "", isTrusted: options.isTrusting), echoes: true)
      run.run(Transcript(lines: try FileActions.read(operand ?? "").lines))
      return run.exitStatus
    case .explain:
      let log: TextFile = try FileActions.read(operand == nil || operand == "-" ? "/dev/stdin" : operand ?? "")
      let run: ScriptRun = script(options, origin: Origin(), echoes: false)
      run.run(Statement(lines: ["explain"], line: 1, action: .success(.session(.look(.explain(log.text))))))
      return run.exitStatus
    case .learn:
      let prompt: Prompt = Prompt(options: options)
      let statement: Statement = Statement(lines: ["learn"], line: 0, action: .success(.learn(operand)))
      return prompt.interpreter.run(statement, from: Origin()).isOK ? prompt.run() : 1
    case nil where !options.commands.isEmpty:
      let transcript: Transcript = Transcript(lines: options.commands.flatMap { TextFile(bytes: Array($0.utf8)).lines })
      // On a terminal, the output of several commands is easier to read with each command above its own.
      let run: ScriptRun = script(
        options, origin: Origin(), echoes: Descriptor.output.isTerminal && transcript.steps.count > 1)
      run.run(transcript)
      return run.exitStatus
    case nil:
      let prompt: Prompt = Prompt(options: options)
      if prompt.isInteractive {
        prompt.interpreter.presenter.write([
          Line("cvsh \(version)", .bold) + Line(": a simulated UICollectionView. Try `data 40`, `help` or `learn`.")
        ])
      }
      return prompt.run()
    }
  }

  private static func script(_ options: Options, origin: Origin, echoes: Bool) -> ScriptRun {
    let interpreter: Interpreter = Interpreter(
      host: SessionHost(usesWorker: false), presenter: Presenter(options: options), options: options)
    return ScriptRun(interpreter: interpreter, origin: origin, echoes: echoes)
  }

  private static func print(_ text: String) -> Int32 {
    Presenter.print(text)
    return 0
  }
}
