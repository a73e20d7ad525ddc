import Foundation
import Platform
import Reports
import Simulation

/// The built-in lessons. They are compiled into the program, so they work wherever it is installed.
enum Course {
  private static var files: KeyValuePairs<String, [UInt8]> {
    [
      "roles": PackageResources.roles_cvsh, "flow": PackageResources.flow_cvsh,
      "scrolling": PackageResources.scrolling_cvsh,
      "reuse": PackageResources.reuse_cvsh, "rotation": PackageResources.rotation_cvsh,
      "columns": PackageResources.columns_cvsh,
      "waterfall": PackageResources.waterfall_cvsh, "content": PackageResources.content_cvsh,
      "cache": PackageResources.cache_cvsh,
      "search": PackageResources.search_cvsh, "batches": PackageResources.batches_cvsh,
      "crash": PackageResources.crash_cvsh,
      "order": PackageResources.order_cvsh, "sizing": PackageResources.sizing_cvsh,
      "headers": PackageResources.headers_cvsh,
      "paging": PackageResources.paging_cvsh, "compositional": PackageResources.compositional_cvsh,
      "loading": PackageResources.loading_cvsh,
    ]
  }

  static var names: [String] { files.map(\.key) }

  static func lines(ofLesson index: Int) -> [String] { TextFile(bytes: files[index].value).lines }

  /// By its name, or its number from 1.
  static func index(of name: String) -> Int? {
    names.firstIndex(of: name.lowercased()) ?? Int(name).flatMap { (1...names.count).contains($0) ? $0 - 1 : nil }
  }

  /// One lesson on each line.
  static var listing: [String] {
    let finished: Set<String> = LessonProgress.finished
    return names.enumerated().map { index, name in
      let title: String = (try? Lesson(lines: lines(ofLesson: index)).title) ?? ""
      return String(index + 1).padding(toLength: 4, withPad: " ", startingAt: 0)
        + name.padding(toLength: 15, withPad: " ", startingAt: 0)
        + title + (finished.contains(name) ? "  (done)" : "")
    }
  }
}

/// The lessons that have been finished, one name on each line of a file. Names that are not known are kept.
enum LessonProgress {
  private static var path: String? { Locations.stateFolder.map { $0 + "/progress" } }

  static var finished: Set<String> { Set(path.flatMap { try? FileActions.read($0).lines } ?? []) }

  static func finish(_ name: String) throws {
    guard let path else { throw SystemError("there is no folder to keep it in") }
    try Files.write(finished.union([name]).sorted().map { $0 + "\n" }.joined(), to: path)
  }
}
