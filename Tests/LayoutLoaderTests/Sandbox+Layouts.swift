import TestSupport
import Testing

extension Sandbox {
  /// A sandbox with a copy of each file in the Layouts folder.
  static func withLayouts() throws -> Sandbox {
    let sandbox = try Sandbox()
    try sandbox.shell("cp '\(project)'/Tests/LayoutLoaderTests/Layouts/* .")
    return sandbox
  }

  /// Runs the commands, with their `expect` lines, and fails the test if one of them fails.
  func expectSuccess(of commands: String..., at place: SourceLocation = #_sourceLocation) throws {
    let result = try shell("cvsh -c '\(commands.joined(separator: "; "))'")
    #expect(result.status == 0, "\(result.output)", sourceLocation: place)
  }
}
