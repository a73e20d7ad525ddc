import BatchUpdates
import Foundation
import Reports

extension Token {
  /// The one or two parts around `..`, or around Swift's `...`.
  var rangeEnds: [String] {
    guard let numeral else { return [] }
    let bytes: [UInt8] = Array(numeral.utf8)
    guard let dots = bytes.indices.dropLast().first(where: { bytes[$0] == 46 && bytes[$0 + 1] == 46 }) else {
      return [numeral]
    }
    return [bytes[..<dots], bytes[dots...].drop { $0 == 46 }].map { String(decoding: $0, as: UTF8.self) }
  }
}

extension Arguments {
  /// Far past any count, yet small enough for sums. A `view` line may name a path that does not exist.
  private static let largestIndex: Int = 1_000_000_000

  mutating func reference(isSection: Bool = false) throws -> Reference {
    let description: String = isSection ? "a section's number or name" : "a path such as 0.3, or an item's id"
    guard let token = peek, token.keyword != "|" else { throw expected(description) }
    guard token.isNumeric else {
      next()
      return isSection ? .section(name: token.text) : .id(token.text)
    }
    let ends: [ItemPath] = try token.rangeEnds.map { end in
      let parts: [Substring] =
        end.utf8.first == UInt8(ascii: "[") && end.hasSuffix("]")
        ? end.dropFirst().dropLast().split(separator: ",", omittingEmptySubsequences: false)
        : end.split(separator: ".", omittingEmptySubsequences: false)
      let values: [Double] = parts.compactMap { $0.contains("e") ? nil : Self.decimal($0) }
      guard values.count == parts.count, values.count <= (isSection ? 1 : 2) else { throw expected(description) }
      guard values.allSatisfy({ $0 >= 0 && $0 <= Double(Self.largestIndex) }), !end.contains("-") else {
        throw error(
          "an index must be from 0 to 1e9, and \(token.text.abridged) is not", code: .outOfRange, at: token)
      }
      let indexes: [Int] = values.map { Int($0) }
      return isSection
        ? ItemPath(section: indexes[0])
        : indexes.count == 1 ? ItemPath(0, indexes[0]) : ItemPath(indexes[0], indexes[1])
    }
    next()
    guard ends.count == 2 else { return .path(ends[0]) }
    guard ends[0] <= ends[1] else {
      throw error("a range must run upwards, and \(ends[0]) comes after \(ends[1])", at: token)
    }
    return .range(ends[0], ends[1])
  }

  /// Items to the end of the line, or sections after the word `section`.
  mutating func references(allowingSections: Bool = false) throws -> [Reference] {
    let isSection: Bool = allowingSections && take("section", "sections")
    var references: [Reference] = []
    repeat { references.append(try reference(isSection: isSection)) } while !isAtEnd
    return references
  }

  /// The items before a value, or nil for `all`.
  mutating func targets(before isValue: (Arguments) -> Bool) throws -> [Reference]? {
    if take("all") { return nil }
    var references: [Reference] = [try reference()]
    while !isAtEnd, !isValue(self) { references.append(try reference()) }
    return references
  }

  /// Ids, with `|` between sections and `name:` before a named one. `none` is no sections, and `empty` an empty one.
  mutating func sections(allowingChanges: Bool) throws -> [NamedSection] {
    guard !isAtEnd else { throw expected("ids, with | between sections") }
    if remaining == 1, take("none") { return [] }
    if remaining == 1, take("empty") { return [NamedSection()] }
    var sections: [NamedSection] = [NamedSection()]
    while let token = next() {
      if token.keyword == "|" {
        sections.append(NamedSection())
        continue
      }
      let suffix: Unicode.Scalar? =
        token.isQuoted ? token.suffix : token.text.unicodeScalars.last.flatMap { $0 == "*" || $0 == ":" ? $0 : nil }
      let id: String = token.isQuoted || suffix == nil ? token.text : String(token.text.unicodeScalars.dropLast())
      guard !id.isEmpty else { throw error("an id cannot be empty", at: token) }
      if suffix == ":" {
        guard sections[sections.count - 1] == NamedSection() else {
          throw error("a section's name must come first in its section; `|` starts a new one", at: token)
        }
        sections[sections.count - 1].name = id
      } else {
        guard suffix == nil || allowingChanges else {
          throw error("`*` marks new content only in `apply` and `diff`", at: token)
        }
        var item: NewItem = NewItem(id: id)
        item.isChanged = suffix == "*"
        sections[sections.count - 1].items.append(item)
      }
    }
    return sections
  }
}
