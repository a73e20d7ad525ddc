import Reports

extension Arguments {
  /// Reads ids, with `|` between sections and `name:` at the start of a named one.
  ///
  /// Alone, `none` is no sections and `empty` is one empty section.
  /// With `allowingChanges`, a `*` after an id says that the item has new content.
  mutating func sections(allowingChanges: Bool) throws -> [NamedSection] {
    guard !isAtEnd else { throw expected("ids, with | between sections") }
    if remaining == 1, take("none") { return [] }
    if remaining == 1, take("empty") { return [NamedSection()] }

    var sections: [NamedSection] = []
    repeat {
      sections.append(try section(allowingChanges: allowingChanges))
    } while take("|")
    return sections
  }

  private mutating func section(allowingChanges: Bool) throws -> NamedSection {
    var section = NamedSection()
    while let token = peek, !token.isSectionBreak {
      next()
      let id = token.unmarkedText
      guard !id.isEmpty else { throw error("an id cannot be empty", at: token) }

      switch token.marker {
      case nil:
        section.items.append(NewItem(id: id))
      case .changed:
        guard allowingChanges else {
          throw error("`*` marks new content only in `apply` and `diff`", at: token)
        }
        var item = NewItem(id: id)
        item.isChanged = true
        section.items.append(item)
      case .sectionName:
        guard section.name == nil, section.items.isEmpty else {
          let message = "a section's name must come first in its section; `|` starts a new one"
          throw error(message, at: token)
        }
        section.name = id
      }
    }
    return section
  }
}
