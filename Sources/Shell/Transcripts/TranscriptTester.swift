import Foundation
import Language
import Platform
import Rendering
import Reports
import Simulation

/// `cvsh test`: runs transcripts, lessons and the `cvsh` blocks of Markdown, and compares or records their output.
@MainActor
struct TranscriptTester {
  enum Outcome: Equatable {
    case passed, updated
    case failed([String])
  }

  let options: Options

  func run(_ paths: [String]) -> Int32 {
    let presenter: Presenter = Presenter(options: options)
    var (passed, failed): (Int, Int) = (0, 0)
    for path in paths.flatMap({ Files.isFolder($0) ? Files.find(in: $0, endings: [".cvsh", ".md"]) : [$0] }) {
      guard let outcome = test(path) else { continue }
      var details: [String] = []
      if case .failed(let lines) = outcome { (details, failed) = (lines, failed + 1) } else { passed += 1 }
      let label: Line =
        outcome == .passed
        ? Line("ok      ", .green) : outcome == .updated ? Line("updated ", .yellow) : Line("FAILED  ", .red)
      presenter.write(
        [label + Line(path)] + details.map { Line($0, $0.hasPrefix("+") ? .green : $0.hasPrefix("-") ? .red : .plain) })
      if options.isJSON {
        Presenter.print(
          JSON(["file": .text(path), "ok": .flag(details.isEmpty), "diff": JSON(details)]).serialized + "\n")
      }
    }
    guard passed + failed > 0 else {
      Presenter.complain("there are no transcripts in \(paths.joined(separator: ", "))")
      return 1
    }
    presenter.write([Line("\(passed) passed, \(failed) failed")])
    return failed == 0 ? 0 : 1
  }

  /// Nil for Markdown with nothing to run.
  func test(_ path: String) -> Outcome? {
    let file: TextFile
    do { file = try FileActions.read(path) } catch { return .failed([Diagnostic(thrown: error).message]) }
    let old: [String] = file.lines
    let isMarkdown: Bool = ["md", "markdown"].contains(path.split(separator: ".").last?.lowercased())
    let blocks: [Range<Int>] = isMarkdown ? Self.fencedBlocks(in: old) : [old.indices]
    guard !blocks.isEmpty else { return nil }
    if !isMarkdown, Lesson.isLesson(old) {
      let faults: [String] = LessonProof.faults(in: old, at: path, options: options)
      return faults.isEmpty ? .passed : .failed(faults)
    }

    var new: [String] = old
    var (faults, differs): ([String], Bool) = ([], false)
    for block in blocks.reversed() {
      let transcript: Transcript = Transcript(lines: Array(old[block]), firstLine: block.lowerBound + 1)
      let recording: Recording = Recording(of: transcript, at: path, options: options)
      faults = recording.faults + faults
      guard transcript.isPlainScript ? options.updates : !recording.matches(transcript) else { continue }
      new.replaceSubrange(block, with: transcript.lines(withOutput: recording.outputs))
      differs = true
    }
    guard options.updates, faults.isEmpty, differs else {
      let details: [String] =
        (differs && !options.updates ? UnifiedDiff(old: old, new: new).lines(path: path) : []) + faults
      return details.isEmpty ? .passed : .failed(details)
    }
    do {
      try Files.write(file.bytes(replacingTextWith: new.map { $0 + "\n" }.joined()), to: path)
      return .updated
    } catch {
      return .failed(["cannot write \(path): \(error)"])
    }
  }

  /// The lines inside each fence whose language is `cvsh`.
  private static func fencedBlocks(in lines: [String]) -> [Range<Int>] {
    var blocks: [Range<Int>] = []
    var open: (fence: Substring, start: Int?)?
    for (index, line) in lines.enumerated() {
      let content: String = line.trimmingCharacters(in: .whitespaces)
      let fence: Substring = content.prefix { $0 == content.first && "`~".contains($0) }
      guard fence.count >= 3 else { continue }
      if let current = open {
        guard fence.hasPrefix(current.fence), fence.count == content.count else { continue }
        if let start = current.start { blocks.append(start..<index) }
        open = nil
      } else {
        open = (fence, content.dropFirst(fence.count).split(separator: " ").first == "cvsh" ? index + 1 : nil)
      }
    }
    return blocks + (open?.start.map { [$0..<lines.count] } ?? [])
  }
}

/// What a transcript's commands print now, in a new session.
@MainActor
private struct Recording {
  private(set) var outputs: [Int: [String]] = [:]
  /// Failures that must not be recorded as if they were meant.
  private(set) var faults: [String] = []

  init(of transcript: Transcript, at path: String, options: Options) {
    var captured: [String] = []
    let host: SessionHost = SessionHost(usesWorker: false)
    defer { host.close() }
    let interpreter: Interpreter = Interpreter(host: host, presenter: Presenter { captured += $0 }, options: options)
    let origin: Origin = Origin(file: path, isTrusted: options.isTrusting)
    let steps: [Transcript.Step] = transcript.steps
    for (index, step) in steps.enumerated() where !interpreter.hasQuit {
      let report: Report = interpreter.run(step.statement, from: origin)
      outputs[step.statement.lastLine, default: []] += captured
      captured = []
      guard let failure = report.diagnostics.first(where: \.isFailure), !step.recordsFailure else { continue }
      let isExpected: Bool = steps.dropFirst(index + 1).first?.statement.isExpectation == true
      if [.expectation, .untrusted].contains(failure.code)
        || (transcript.isPlainScript && !options.updates && !isExpected)
      {
        faults.append(
          "\(path):\(step.statement.line): \(failure.message)" + (failure.code == .untrusted ? " without --trust" : "")
        )
      }
    }
  }

  /// Trailing spaces are ignored, and a space that a web page made unbreakable is still a space.
  func matches(_ transcript: Transcript) -> Bool {
    func normalized(_ lines: [String]) -> [String] {
      let trimmed: [String] = lines.map {
        String($0.map { $0 == "\u{A0}" ? " " : $0 }.reversed().drop(while: \.isWhitespace).reversed())
      }
      return trimmed.reversed().drop(while: \.isEmpty).reversed()
    }
    return transcript.entries.allSatisfy { entry in
      let output: [String] = outputs[entry.number] ?? []
      return entry.output == output || normalized(entry.output) == normalized(output)
    }
  }
}
