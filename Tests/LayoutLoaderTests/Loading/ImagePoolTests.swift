import Reports
import SourceExchange
import TestSupport
import Testing

@testable import LayoutLoader

/// These libraries make no layout: their entry point returns a number.
@MainActor
struct ImagePoolTests {
  private let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
  }

  private func pool(declaring declarations: String, running body: String) throws -> ImagePool {
    let entry = "@_cdecl(\"\(PreparedLoad.entrySymbol)\") public func entry() -> Int { \(body) }"
    try sandbox.write("\(declarations)\n\(entry)\n", to: "Counter.swift")
    let build = try sandbox.shell("swiftc -emit-library -parse-as-library Counter.swift -o c.so")
    try #require(build.status == 0, "\(build.output)")
    return ImagePool(libraryPath: sandbox.path(of: "c.so"))
  }

  private func call(_ image: LibraryImage) -> Int {
    unsafeBitCast(image.entryAddress, to: (@convention(c) () -> Int).self)()
  }

  @Test func eachImageStartsFromTheFirstStaticsAndAnIdleOneIsUsedAgain() throws {
    let pool = try pool(
      declaring: "enum Store { static var log = [7] }\nvar calls = 100",
      running: "calls += 1; Store.log.append(0); return calls + Store.log.count")

    var images: [LibraryImage] = []
    for _ in 0..<4 {
      let image = try pool.freshImage()
      #expect(call(image) == 101 + 2)
      #expect(call(image) == 102 + 3)
      images.append(image)
    }
    #expect(images[1] !== images[0])
    #expect(images[3] === images[1])
  }

  @Test func aLibraryWithNoStaticsIsNeverCopied() throws {
    let pool = try pool(declaring: "", running: "5")
    let first = try pool.freshImage()
    #expect(try pool.freshImage() === first)
    #expect(call(first) == 5)
    #expect(!sandbox.has("copy1-c.so"))
  }

  @Test func aFileThatIsNoLibraryIsRefused() throws {
    try sandbox.write("text", to: "c.so")
    let pool = ImagePool(libraryPath: sandbox.path(of: "c.so"))
    #expect(throws: Diagnostic.self) { try pool.freshImage() }
  }
}
