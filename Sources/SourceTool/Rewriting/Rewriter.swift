/// One reason to change a file, so that it compiles without UIKit or Objective-C.
protocol RewriteRule {
  init(_ project: Project)

  /// `file` is an index into the project's files.
  func apply(toFile file: Int, edits: inout TextEdits)
}

/// Makes the copy of each file that is compiled. No line changes its number.
enum Rewriter {
  static func rewrittenTexts(of project: Project) -> [String] {
    let rules: [any RewriteRule] = [
      ModuleNames(project),
      ObjectiveCSyntax(project),
      OptionalCalls(project),
      ObjectiveCProtocols(project),
      OverridesInExtensions(project),
      RequiredInitializers(project),
    ]

    return project.files.indices.map { file in
      var edits = TextEdits(project.files[file].tree)
      for rule in rules {
        rule.apply(toFile: file, edits: &edits)
      }
      return edits.result
    }
  }
}
