import TestSupport
import Testing

extension Sandbox {
  /// A sandbox with a copy of each file in the Layouts folder.
  static func withLayouts() throws -> Sandbox {
    let sandbox = try Sandbox()
    try sandbox.shell("cp '\(project)'/Tests/LayoutLoaderTests/Layouts/* .")
    return sandbox
  }

  /// Runs a line of `sh` that compiles a layout. The compiler's own cache is shared by all tests,
  /// because filling it takes several times as long as the load.
  func compiling(_ line: String) throws -> Sandbox.Outcome {
    try shell(#"export CLANG_MODULE_CACHE_PATH="$(dirname "$CVSH")/LayoutModuleCache"; "# + line)
  }

  /// Runs the commands, with their `expect` lines, and fails the test if one of them fails.
  func expectSuccess(of commands: String..., at place: SourceLocation = #_sourceLocation) throws {
    let result = try compiling("cvsh -c '\(commands.joined(separator: "; "))'")
    #expect(result.status == 0, "\(result.output)", sourceLocation: place)
  }
}
