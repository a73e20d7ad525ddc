import Language
import Platform
import Reports

extension LoadedInput {
  /// `data load FILE`.
  @MainActor
  init(dataFile file: String, from origin: Origin) throws {
    let path = origin.path(to: file)
    let sections = try Self.sections(in: TextFile.read(path, typedAs: file).text, ofFile: file)

    let itemCount = sections.map(\.items.count).reduce(0, +)
    let summary = "Read \(itemCount.counting("item")) in \(sections.count.counting("section"))."

    self.init(command: .data(.loaded(sections, file: file)), notes: [summary])
    spelling = { folder in "data load " + Files.relative(path, from: folder).quotedAsFile }
  }

  private static func sections(in text: String, ofFile file: String) throws -> [NamedSection] {
    do {
      return try Spinner.during("reading") { try DataFile.sections(in: text) }
    } catch var diagnostic as Diagnostic {
      diagnostic.message = "\(file): \(diagnostic.message)"
      throw diagnostic
    }
  }
}
