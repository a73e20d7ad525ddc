import BatchUpdates

extension Reference {
  /// The reference as it would be typed, without the word `section`.
  package var spelled: String {
    switch self {
    case .path(let path): Self.spell(path)
    case .range(let first, let last): Self.spell(first) + ".." + Self.spell(last)
    case .id(let name), .section(let name): name.quotedAsID
    }
  }

  private static func spell(_ path: ItemPath) -> String {
    path.isSection ? String(path.section) : path.description
  }
}

extension [Reference] {
  /// The references as a command takes them, after the word `section` if they are sections.
  var spelled: String {
    let list = map(\.spelled).joined(separator: " ")
    return first?.isSection == true ? "section " + list : list
  }

  /// For people to read: `0.0..0.5 1.2`, or `none`.
  package func listed(limit: Int = 6) -> String {
    guard !isEmpty else { return "none" }
    let list = prefix(limit).map(\.spelled).joined(separator: " ")
    return count > limit ? list + " ..." : list
  }
}
