import Language
import Platform
import Reports

extension Completer {
  /// Completes from the words of that session, the files on disk and the lessons of the course.
  @MainActor
  init(host: SessionHost) {
    self.init(
      vocabulary: {
        let report = host.run(Request(.look(.vocabulary)))
        guard case .vocabulary(let vocabulary) = report.answer else { return Vocabulary() }
        return vocabulary
      },
      files: { Self.pathsInFolder(of: $0) },
      lessons: Course.names)
  }

  /// What is in the folder that a partly typed path has reached, each spelled as a word.
  private static func pathsInFolder(of partialPath: String) -> [String] {
    let folder = partialPath.lastIndex(of: "/").map { String(partialPath[...$0]) } ?? ""
    let wantsHidden = partialPath.dropFirst(folder.count).hasPrefix(".")

    let names = Files.names(in: Files.join(".", folder.isEmpty ? "." : folder))
    return names.filter { wantsHidden || !$0.hasPrefix(".") }.map { word(for: folder + $0) }
  }

  private static func word(for path: String) -> String {
    guard Files.isFolder(Files.join(".", path)) else { return path.quotedAsFile }

    // A folder's quotation is left open, for the name that follows.
    let needsQuotes = path.quotedAsFile != path
    return needsQuotes ? String((path + "/").quoted.dropLast()) : path + "/"
  }
}
