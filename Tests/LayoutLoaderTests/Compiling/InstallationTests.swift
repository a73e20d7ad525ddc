import TestSupport
import Testing

/// Each test runs a copy of cvsh, with a script of its own in place of the source tool.
struct InstallationTests {
  private let load = "bin/cvsh -c 'layout load Grid.swift'"
  private let realTool = #"exec "$CVSH-source" "$@""#

  private func installation(tool: String?) throws -> Sandbox {
    let sandbox = try Sandbox(files: ["Grid.swift": "class Grid: UICollectionViewLayout {}"])
    try sandbox.shell(#"mkdir bin; cp "$CVSH" bin"#)
    if let tool {
      try sandbox.write("#!/bin/sh\n\(tool)\n", to: "bin/cvsh-source")
      try sandbox.shell("chmod +x bin/cvsh-source")
    }
    return sandbox
  }

  private func addModules(to sandbox: Sandbox) throws {
    try sandbox.shell(
      """
      modules=$(dirname "$CVSH")
      [ -d "$modules/Modules" ] && modules=$modules/Modules
      ln -s "$modules" bin/Modules
      """)
  }

  @Test func theToolRunsOnlyWhenTheFilesAreNew() throws {
    let sandbox = try installation(tool: "echo run >> runs; " + realTool)
    try addModules(to: sandbox)

    let first = try sandbox.shell(load)
    #expect(first.output.hasPrefix("Loaded Grid."))
    #expect(try sandbox.shell("PATH=/nowhere " + load).output == first.output)
    #expect(try sandbox.read("runs") == "run\n")

    try sandbox.write("class Grid {}", to: "Grid.swift")
    #expect(try sandbox.shell(load).output.contains("no subclass"))
    #expect(try sandbox.read("runs") == "run\nrun\n")
  }

  // On macOS a script is not given the variable, so it could not stand in for the tool.
  #if os(Linux)
    @Test func aToolThatCannotFindTheParserIsPointedAtTheCompilers() throws {
      let needsPath = #"[ -e "${LD_LIBRARY_PATH%%:*}/libSwiftParser.so" ] || exit 127; "#
      let sandbox = try installation(tool: needsPath + realTool)
      try sandbox.write("class Grid {}", to: "Grid.swift")
      #expect(try sandbox.shell("unset LD_LIBRARY_PATH; " + load).output.contains("no subclass"))
    }
  #endif

  @Test func withoutTheToolOnlyLoadingFails() throws {
    let sandbox = try installation(tool: nil)
    let output = try sandbox.shell(load).output
    #expect(output.contains("needs cvsh-source"))
    #expect(output.contains("SwiftParser"))
    #expect(try sandbox.shell("bin/cvsh -c 'data 3; expect frame 0.0 0 0 50 50'").status == 0)
  }

  @Test func aToolThatFailsIsQuoted() throws {
    let output = try installation(tool: "echo 'undefined symbol'; exit 127").shell(load).output
    #expect(output.contains("cvsh-source could not read the files: undefined symbol [layout-load]"))
  }

  @Test func aToolThatCrashesIsNotRunAgain() throws {
    let sandbox = try installation(tool: "echo run >> runs; ulimit -c 0; kill -SEGV $$")
    #expect(try sandbox.shell(load).output.contains("cvsh-source crashed"))
    #expect(try sandbox.read("runs") == "run\n")
  }

  @Test func missingModulesAreNamed() throws {
    let output = try installation(tool: realTool).shell(load).output
    #expect(output.contains("CollectionKit.swiftmodule is not beside this program"))
  }

  @Test func aMissingCompilerIsNamed() throws {
    let output = try installation(tool: realTool).shell("PATH=/nowhere " + load).output
    #expect(output.contains("no swiftc on the PATH"))
  }

  @Test func aCompilerOfAnotherVersionIsNamed() throws {
    let sandbox = try installation(tool: realTool)
    try addModules(to: sandbox)
    try sandbox.write(
      "#!/bin/sh\necho 'module compiled with Swift 1.0'; exit 1\n", to: "bin/swiftc")

    let output = try sandbox.shell(#"chmod +x bin/swiftc; PATH="$PWD/bin:$PATH" "# + load).output
    #expect(output.contains("swiftc failed: module compiled with Swift 1.0"))
    #expect(output.contains("another version of Swift"))
  }

  @Test(arguments: [("", "as `cvsh-source REQUEST REPLY`"), ("absent reply", "cvsh-source: ")])
  func theToolRefusesWrongArguments(arguments: String, phrase: String) throws {
    let result = try Sandbox().shell(#""$CVSH-source" "# + arguments)
    #expect(result.status > 0)
    #expect(result.output.contains(phrase))
  }
}
