import Testing

@testable import Shell

struct OptionsTests {
  @Test func flagsMayStandAnywhere() throws {
    let options = try Options(["--json", "test", "a", "--update", "b"])

    #expect(options.subcommand == .test)
    #expect(options.operands == ["a", "b"])
    #expect(Flag.allCases.filter(options.has) == [.json, .update])
  }

  @Test func twoDashesEndTheFlags() throws {
    let options = try Options(["run", "--", "--json"])

    #expect(options.operands == ["--json"])
    #expect(!options.has(.json))
  }

  @Test func eachCommandArgumentIsKept() throws {
    #expect(try Options(["-c", "data 1", "-c", "--json"]).commands == ["data 1", "--json"])
  }

  @Test func helpIsGivenWhateverElseWasTyped() throws {
    #expect(try Options(["nonsense", "-h"]).has(.help))
  }

  @Test(arguments: [
    (["--jsn"], "there is no option --jsn; did you mean --json?"),
    (["tset", "a"], "there is no subcommand tset; did you mean test?"),
    (["zzzzzzzz"], "there is no subcommand zzzzzzzz"),
    (["a.cvsh"], "to run a file, use `cvsh run a.cvsh`"),
    (["-c"], "-c needs commands to run"),
    (["-c", "data", "3"], "-c takes one argument; put its commands in quotes"),
    (["run"], "usage: cvsh run FILE"),
    (["explain", "a", "b"], "usage: cvsh explain [FILE]"),
    (["run", "a", "--update"], "--update goes with `cvsh test`"),
    (["--list"], "--list goes with `cvsh learn`"),
  ])
  func wrongUsageIsNamed(arguments: [String], message: String) {
    #expect(throws: UsageError(message: message)) { try Options(arguments) }
  }
}
