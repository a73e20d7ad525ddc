import Platform

/// The lessons that have been finished, kept as one name on each line of a file.
enum LessonProgress {
  private static var path: String { Locations.stateFolder + "/progress" }

  static var finished: Set<String> {
    guard let file = try? TextFile.read(path) else { return [] }
    return Set(file.lines)
  }

  /// Adds a name. Names that this version does not know stay, for the version that does.
  static func finish(_ name: String) throws {
    guard Locations.makeStateFolder() != nil else {
      throw SystemError("there is no folder to keep it in")
    }

    let names = finished.union([name]).sorted()
    try Files.write(names.asText, to: path)
  }
}
