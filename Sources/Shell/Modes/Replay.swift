import Foundation
import Language
import Platform
import Rendering
import Reports
import Simulation

/// `cvsh replay`: steps through a transcript, forwards and back, and can hand its state to the prompt.
@MainActor
final class Replay {
  private static let keys: [[String]] = [
    ["Enter, next [N]", "Run the next command."], ["back [N]", "Take the last one back."],
    ["continue", "Run to the next failure, or the end."],
    ["goto N", "Go to just after step N."], ["prompt", "Leave the replay, and keep its state at the prompt."],
    ["quit", "Leave. A first letter does for each, and any command that only looks, such as `show`, works here."],
  ]

  private let prompt: Prompt
  private let steps: [Transcript.Step]
  private let origin: Origin
  private var position: Int = 0

  init(path: String, options: Options) throws {
    steps = Transcript(lines: try FileActions.read(path).lines).steps.filter {
      (try? $0.statement.action.get()) != .quit
    }
    origin = Origin(file: path, isTrusted: options.isTrusting)
    prompt = Prompt(options: options)
  }

  private var interpreter: Interpreter { prompt.interpreter }

  func run() -> Int32 {
    say([
      .heading("Replaying \(Files.name(of: origin.file ?? "")): \(steps.count.counting("step"))."), .rows(Self.keys),
    ])
    while let line = prompt.readLine(prompt: "replay \(position)/\(steps.count)> ") {
      let words: [String] = line.lowercased().split(whereSeparator: \.isWhitespace).map(String.init)
      let count: Int? = words.count == 2 ? Int(words[1]).map { min(max(0, $0), steps.count) } : nil
      switch words.first ?? "next" {
      case "n", "next", "s", "step": advance(by: count ?? 1, stoppingAtFailure: false)
      case "c", "continue", "r", "run": advance(by: steps.count, stoppingAtFailure: true)
      case "b", "back": go(to: max(0, position - (count ?? 1)))
      case "g" where count != nil, "goto" where count != nil: go(to: count ?? 0)
      case "q", "quit", "exit": return 0
      case "p", "prompt":
        say([.paragraph("At the prompt, with the state after step \(position).")])
        return prompt.run()
      default: look(line)
      }
    }
    return 0
  }

  private func advance(by count: Int, stoppingAtFailure: Bool) {
    for _ in 0..<count where position < steps.count && !Terminal.isInterrupted {
      guard !runNextStep().isOK, stoppingAtFailure else { continue }
      return say([
        .paragraph(
          "Stopped at step \(position), line \(steps[position - 1].statement.line), which fails. `prompt` takes over from here."
        )
      ])
    }
    if position == steps.count { say([.paragraph("That is the end. `back` and `prompt` still work.")]) }
  }

  private func runNextStep() -> Report {
    let step: Transcript.Step = steps[position]
    position += 1
    interpreter.presenter.write(step.commentary.map { Line($0, .dim) })
    interpreter.presenter.echo(step.statement)
    return interpreter.run(step.statement, from: origin)
  }

  /// Going back is running the start again in silence, without writing its files a second time.
  private func go(to target: Int) {
    if target < position {
      interpreter.startOver()
      position = 0
    }
    interpreter.presenter.isMuted = true
    while position < target, !Terminal.isInterrupted {
      switch try? steps[position].statement.action.get() {
      case .save, .export: position += 1
      default: _ = runNextStep()
      }
    }
    interpreter.presenter.isMuted = false
    say([
      .paragraph(
        position == 0 ? "At the start." : "After step \(position): \(steps[position - 1].statement.text.abridged)")
    ])
    guard case .state(let state) = interpreter.send(.look(.state)).answer else { return }
    var report: Report = Report()
    report.status = state.status
    interpreter.presenter.show(
      report, for: Statement(lines: ["goto \(position)"], line: 0, action: .success(.help(nil))))
  }

  private func look(_ line: String) {
    for statement in StatementReader.statements(in: [line]) {
      guard case .success(.session(.look)) = statement.action else { return say([.rows(Self.keys)]) }
      interpreter.run(statement, from: Origin())
    }
  }

  private func say(_ passages: [Passage]) { interpreter.presenter.say(passages, as: "replay") }
}
