import SourceExchange
import Testing

@testable import SourceTool

func files(_ texts: [String]) -> [SourceFile] {
  texts.enumerated().map { SourceFile(path: "/App/File\($0).swift", text: $1) }
}

func project(_ texts: String...) -> Project {
  Project(files(texts))
}

/// The tool's answer for these files, which must make a layout.
func prepare(
  _ texts: String...,
  className: String? = nil,
  extent: LoadRequest.Extent = .wholeFiles
) throws -> PreparedLoad {
  try LoadPlan(LoadRequest(files: files(texts), className: className, extent: extent)).prepared()
}

/// Why these files make no layout, or nil if they make one.
func refusal(_ texts: String..., className: String? = nil) -> Refusal? {
  switch SourceTool.reply(to: LoadRequest(files: files(texts), className: className)) {
  case .prepared: nil
  case .refused(let refusal): refusal
  }
}

/// One file as the compiler gets it, with each run of spaces as one.
func rewritten(_ text: String) -> String {
  Rewriter.rewrittenTexts(of: project(text))[0].squeezed
}

extension String {
  var lines: [String] {
    split(separator: "\n", omittingEmptySubsequences: false).map { String($0) }
  }

  /// The same lines, without indentation or the spaces that stand for erased code.
  var squeezed: String {
    lines.map { $0.split(separator: " ").joined(separator: " ") }.joined(separator: "\n")
  }
}
