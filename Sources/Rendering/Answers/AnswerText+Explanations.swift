import CollectionKit
import Reports

// What `why`, `explain`, `diff` and `layout source` print.
extension AnswerText {
  /// Where the commands of an answer start.
  private static let scriptIndent: Int = 2
  private static let batchLineLimit: Int = 200

  func derivationLines(for derivation: Derivation, title: String) -> [Line] {
    let steps = derivation.steps.map { step in
      step.evidence.map { "\(step.text) [\($0.rawValue)]" } ?? step.text
    }
    return Line.wrapping(title + ".", .bold, width: style.width) + bulletLines(for: steps)
  }

  func explanationLines(for explanation: LogExplanation) -> [Line] {
    func section(_ title: String, _ points: [String]) -> [Line] {
      points.isEmpty ? [] : [Line(title, .bold)] + bulletLines(for: points)
    }

    var lines = section("What happened [\(explanation.code.rawValue)]", explanation.happened)
    lines += section("Likely causes", explanation.causes)
    if let script = explanation.script {
      lines.append(Line("The smallest script that raises it", .bold))
      lines += ScriptText(indent: Self.scriptIndent).lines(for: script)
    }
    return lines + section("What was invented", explanation.invented)
  }

  func batchLines(for batches: [[String]]) -> [Line] {
    guard !batches.isEmpty else { return [Line("No difference.")] }
    let commands = batches.flatMap { ["batch"] + $0 + ["end"] }
    return ScriptText(indent: Self.scriptIndent, limit: Self.batchLineLimit).lines(for: commands)
  }

  /// A whole Swift file, which ends in a line break.
  func sourceLines(for code: String) -> [Line] {
    let rows = code.split(separator: "\n", omittingEmptySubsequences: false).dropLast()
    return rows.map { Line(String($0)) }
  }

  /// Swift code, with its comments dimmed.
  func swiftLines(for code: String) -> [Line] {
    code.split(separator: "\n").map { line in
      // In a line that has quotes, the slashes may belong to an id.
      let isComment = line.contains("// ") && !line.contains("\"")
      return Line(String(line), isComment ? .dim : .plain)
    }
  }

  private func bulletLines(for points: [String]) -> [Line] {
    points.flatMap { Line.wrapping($0, after: Line("  - ", .dim), width: style.width) }
  }
}
