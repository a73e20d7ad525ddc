import BatchUpdates
import Reports

/// What a reference names. A bare `3` is the path 0.3 as an item, and section 3 as a section.
enum Referent {
  case item, section

  /// What an error says was expected.
  fileprivate var expectation: String {
    switch self {
    case .item: "a path such as 0.3, or an item's id"
    case .section: "a section's number or name"
    }
  }
}

extension Arguments {
  /// Reads the word `section` if it comes next, and returns what the command is about.
  mutating func referent() -> Referent {
    take("section", "sections") ? .section : .item
  }

  /// Reads a path, a range, or a name.
  mutating func reference(to referent: Referent = .item) throws -> Reference {
    guard let token = peek, !token.isSectionBreak else { throw expected(referent.expectation) }
    guard token.isNumeric else {
      next()
      return referent == .section ? .section(name: token.text) : .id(token.text)
    }

    let ends = try token.rangeEnds.map { try path(to: referent, spelled: $0, in: token) }
    next()
    guard ends.count == 2 else { return .path(ends[0]) }
    guard ends[0] <= ends[1] else {
      throw error("a range must run upwards, and \(ends[0]) comes after \(ends[1])", at: token)
    }
    return .range(ends[0], ends[1])
  }

  /// Reads references up to the end of the command.
  mutating func references(to referent: Referent = .item) throws -> [Reference] {
    try oneOrMore { try $0.reference(to: referent) }
  }

  /// Reads items up to the end of the command, or `none`.
  mutating func referencesOrNone() throws -> [Reference] {
    take("none") ? [] : try references()
  }

  /// Reads the items that come before a value. Nil stands for `all`.
  mutating func referencesOrAll(until isAtValue: (Arguments) -> Bool) throws -> [Reference]? {
    if take("all") { return nil }

    var references = [try reference()]
    while !isAtEnd, !isAtValue(self) {
      references.append(try reference())
    }
    return references
  }

  /// Reads `0.3`, `3` or `[0, 3]`, which is the whole of `token` or one end of its range.
  private func path(
    to referent: Referent,
    spelled text: String,
    in token: Token
  ) throws -> ItemPath {
    let parts = Self.parts(ofPath: text)
    let values = parts.compactMap { $0.contains("e") ? nil : Double(decimal: $0) }
    let mostParts = referent == .section ? 1 : 2
    guard values.count == parts.count, values.count <= mostParts else {
      throw expected(referent.expectation)
    }

    let allowed = 0...Double(Self.anyIndex.upperBound)
    guard values.allSatisfy(allowed.contains), !text.contains("-") else {
      let message = "an index must be from 0 to 1e9, and \(token.text.abridged) is not"
      throw error(message, code: .outOfRange, at: token)
    }

    let indexes = values.map { Int($0) }
    if referent == .section { return ItemPath(section: indexes[0]) }
    return indexes.count == 1 ? ItemPath(0, indexes[0]) : ItemPath(indexes[0], indexes[1])
  }

  private static func parts(ofPath text: String) -> [Substring] {
    let isBracketed = text.utf8.first == UInt8(ascii: "[") && text.hasSuffix("]")
    guard isBracketed else { return text.split(separator: ".", omittingEmptySubsequences: false) }
    return text.dropFirst().dropLast().split(separator: ",", omittingEmptySubsequences: false)
  }
}
