import Foundation
import Platform
import Reports

/// A file, a line and a message, as the compiler and the runtime write them: `path:line:column: rest`.
package struct SourcePlace: Equatable {
  package private(set) var path: String
  package let line: Int
  package let rest: String

  /// Finds the first of these files that is named in `text`.
  package init?(in text: Substring, among paths: [String]) {
    for path in paths {
      guard let range = text.range(of: path + ":"), case let tail = text[range.upperBound...],
        let line = Int(tail.prefix(while: \.isNumber)), line > 0
      else { continue }
      (self.path, self.line, rest) = (path, line, String(tail.drop { $0.isNumber || $0 == ":" || $0 == " " }))
      return
    }
    return nil
  }

  package var name: String { "\(Files.name(of: path)):\(line)" }

  package func moved(to path: String) -> SourcePlace {
    var place: SourcePlace = self
    place.path = path
    return place
  }

  /// The line as the user wrote it.
  package func mark(in files: [SourceFile]) -> [Diagnostic.Mark] {
    let lines: [Substring] =
      files.first { $0.path == path }?.text.split(separator: "\n", omittingEmptySubsequences: false) ?? []
    guard lines.indices.contains(line - 1) else { return [] }
    return [
      Diagnostic.Mark(
        line: line, text: String(lines[line - 1].trimmingCharacters(in: .whitespaces).prefix(200)), note: "")
    ]
  }
}

/// The compiler's errors, sorted into the user's and those in generated code.
struct CompilerOutput {
  private static let errorLimit: Int = 8
  private static let frameworkPrefixes: [String] = ["UI", "NS", "CG", "CA", "CF", "AV", "CI", "PH", "MK"]

  private(set) var usersErrors: [SourcePlace]
  let generatedErrors: [String]

  init(_ output: String, project: Project) {
    let places: [SourcePlace] = output.split(separator: "\n").compactMap {
      SourcePlace(in: $0, among: project.files.map(\.path) + [LoadPlan.generatedFile])
    }.filter { $0.rest.hasPrefix("error: ") }
    generatedErrors = places.filter { $0.path == LoadPlan.generatedFile }.map { String($0.rest.dropFirst(7)) }
    usersErrors = places.filter { $0.path != LoadPlan.generatedFile }
  }

  /// Only the errors that pruning did not cure, since those are the ones in the way. Any that it caused are left out.
  func narrowed(to pruned: CompilerOutput) -> CompilerOutput {
    var narrowed: CompilerOutput = self
    narrowed.usersErrors = usersErrors.filter(pruned.usersErrors.contains)
    return narrowed.usersErrors.isEmpty ? self : narrowed
  }

  func diagnostics(in project: Project) -> [Diagnostic] {
    var seen: Set<String> = []
    return usersErrors.filter { seen.insert($0.rest).inserted }.prefix(Self.errorLimit).map { place in
      let message: String = String(place.rest.dropFirst(7))
      var error: Diagnostic = Diagnostic(
        .error, .layoutCompile, "\(place.name): \(message)", why: Self.explanation(of: message, in: project))
      error.marks = place.mark(in: project.files)
      return error
    }
  }

  /// Tells an API that is missing here from a type that lives elsewhere in the user's app.
  private static func explanation(of message: String, in project: Project) -> [String] {
    let names: [String] = message.split(separator: "'", omittingEmptySubsequences: false).enumerated().filter {
      $0.offset % 2 == 1
    }.map { String($0.element) }
    func isApples(_ name: String) -> Bool {
      frameworkPrefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
        && !project.declarations.contains { $0.keyword != "extension" && $0.shortName == name }
    }
    if message.hasPrefix("cannot find"), let name = names.first {
      return isApples(name)
        ? ["\(name) is an API that is missing here: CollectionKit does not simulate it."]
        : name.first?.isUppercase == true
          ? ["If \(name) is elsewhere in your app, load its file too, or a small stand-in."] : []
    }
    guard message.contains("has no member"), names.count > 1, isApples(names[0].bareType) else { return [] }
    return ["\(names[0].bareType).\(names[1]) is an API that is missing here, unless an extension in your app adds it."]
  }
}
