import TestSupport
import Testing

/// The modes are those of Layouts/Unruly.swift.
struct UnrulyLayoutTests {
  private let load = "data 2; layout load Unruly.swift"

  @Test func theShellOutlivesWhateverALayoutDoes() throws {
    let sandbox = try Sandbox.withLayouts()
    let commands = "\(load); set timeout 4; set mode 1; set mode 2; set mode 3; set mode 4; items"
    let output = try sandbox.shell("cvsh --json --keep-going -c '\(commands)'").output
    let reports = output.split(separator: "\n")

    try #require(reports.count == 8)
    #expect(reports[3].contains("exit(3), in prepare()"))
    #expect(reports[4].contains("layout-timeout"))
    #expect(reports[5].contains("recursion"))
    #expect(reports[6].contains(#""printed":"read nil\n""#))
    #expect(reports[7].contains(#"[["A","B"]]"#))

    try sandbox.expectSuccess(
      of: load,
      "set mode 5; check; expect diagnostic invalid-frame",
      "set mode 6; check; expect diagnostic changed-without-invalidation",
      "set mode 7; add; undo; expect diagnostic replay-differs")
  }

  @Test func aSpinningWorkerEndsWhenItsShellIsKilled() throws {
    let script = """
      "$CVSH" -c '\(load); set timeout 600; save ready; set mode 2' >/dev/null & shell=$!
      until [ -e ready ]; do sleep 0.1; done
      sleep 0.5
      workers=$(pgrep -P $shell | paste -sd, -)
      [ -n "$workers" ] || exit 2

      kill -9 $shell
      for try in $(seq 100); do
        ps -o stat= -p "$workers" | grep -qv Z || exit 0
        sleep 0.1
      done
      exit 1
      """
    #expect(try Sandbox.withLayouts().shell(script).status == 0)
  }
}
