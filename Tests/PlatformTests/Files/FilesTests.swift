import Foundation
import Platform
import TestSupport
import Testing

struct FilesTests {
  private let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox(files: ["a.x": "old", "b/c.x": "", "b/d.y": "", "b/.e.x": ""])
  }

  @Test func aWriteKeepsThePermissionsAndALink() throws {
    try sandbox.shell("chmod 640 a.x; ln -s a.x link")
    try Files.write("new", to: sandbox.path(of: "link"))

    #expect(try sandbox.read("a.x") == "new")
    #expect(try sandbox.shell("ls -l a.x").output.hasPrefix("-rw-r-----"))
    #expect(Files.names(in: sandbox.path) == ["a.x", "b", "link"])
  }

  @Test func aPipeIsWrittenToAndNotReplaced() throws {
    try sandbox.shell("mkfifo pipe")
    let reader = try Descriptor(opening: sandbox.path(of: "pipe"), flags: O_RDONLY | O_NONBLOCK)
    defer { reader.release() }

    try Files.write("through", to: sandbox.path(of: "pipe"))
    #expect(try reader.readSome() == Array("through".utf8))
  }

  @Test func aFolderCanBeNeitherReadNorWritten() {
    #expect(throws: SystemError.self) { try Files.read(sandbox.path, limit: 1 << 20) }
    #expect(throws: SystemError.self) { try Files.write("", to: sandbox.path) }
  }

  @Test func aZeroByteDoesNotCutAPathShort() {
    #expect(throws: SystemError.self) { try Files.read(sandbox.path(of: "a.x\0y"), limit: 9) }
  }

  @Test func readingStopsAtTheLimit() throws {
    #expect(try Files.read(sandbox.path(of: "a.x"), limit: 3).count == 3)
    #expect(throws: SizeLimitError.self) { try Files.read(sandbox.path(of: "a.x"), limit: 2) }

    do {
      _ = try Files.read("/dev/zero", limit: 1 << 20)
      Issue.record("an endless device was read to its end")
    } catch {
      #expect("\(error)" == "it is larger than the limit of 1 MiB")
    }
  }

  @Test func findingPassesOverHiddenFilesAndLinksToFolders() throws {
    try sandbox.shell("ln -s .. b/up")
    let found = Files.find(in: sandbox.path, endings: [".x"])

    #expect(found == [sandbox.path(of: "a.x"), sandbox.path(of: "b/c.x")])
  }

  @Test(arguments: [("a", ".", "a"), ("/a", "/", "a"), ("a/b/c.x", "a/b", "c.x"), ("/", "/", "/")])
  func aPathHasAFolderAndAName(path: String, folder: String, name: String) {
    #expect(Files.folder(of: path) == folder)
    #expect(Files.name(of: path) == name)
  }

  @Test(arguments: [
    ("a", "b", "a/b"),
    ("a/", "b", "a/b"),
    (".", "b", "b"),
    ("a", "/b", "/b"),
    ("a", "~b", "a/~b"),
    ("a", "~/b", Locations.home + "/b"),
  ])
  func aPathIsSeenFromAFolder(folder: String, path: String, joined: String) {
    #expect(Files.join(folder, path) == joined)
  }

  @Test(arguments: [("a.x", "b", "../a.x"), ("b/c.x", ".", "b/c.x"), ("b", "b", ".")])
  func theWayToAFileIsRelative(file: String, folder: String, way: String) {
    #expect(Files.relative(sandbox.path(of: file), from: sandbox.path(of: folder)) == way)
  }

  @Test func theWayThroughTheRootIsAbsolute() {
    #expect(Files.relative("/dev/null", from: "/usr") == "/dev/null")
  }
}
