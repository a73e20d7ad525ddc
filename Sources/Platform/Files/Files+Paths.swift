import Foundation

extension Files {
  /// The absolute path, with no links in it. Nil if nothing is there.
  package static func canonical(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }

    return String(cString: resolved)
  }

  /// The last part of a path.
  package static func name(of path: String) -> String {
    guard let name = path.split(separator: "/").last else { return path }
    return String(name)
  }

  /// All but the last part of a path, which is `.` for a bare name.
  package static func folder(of path: String) -> String {
    guard let slash = path.lastIndex(of: "/") else { return "." }
    return slash == path.startIndex ? "/" : String(path[..<slash])
  }

  /// `path` as seen from `folder`, with `~` for the home folder.
  package static func join(_ folder: String, _ path: String) -> String {
    if path == "~" || path.hasPrefix("~/") {
      return Locations.home + path.dropFirst()
    }
    if path.hasPrefix("/") || folder == "." {
      return path
    }
    return folder.hasSuffix("/") ? folder + path : folder + "/" + path
  }

  /// The way from a folder to a file. Both must exist.
  ///
  /// It is an absolute path if the two have only the root in common.
  package static func relative(_ path: String, from folder: String) -> String {
    guard let target = canonical(path), let base = canonical(folder) else { return path }

    let targetParts = target.split(separator: "/")
    let baseParts = base.split(separator: "/")
    let sharedCount = zip(targetParts, baseParts).prefix { $0 == $1 }.count
    guard sharedCount > 0 else { return target }

    let stepsUp = [Substring](repeating: "..", count: baseParts.count - sharedCount)
    let steps = stepsUp + targetParts[sharedCount...]
    return steps.isEmpty ? "." : steps.joined(separator: "/")
  }
}
