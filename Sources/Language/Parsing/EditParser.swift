import BatchUpdates
import CollectionKit
import Reports

/// The verbs that can follow `model` or `view`, or stand alone.
enum EditParser {
  static func add(_ arguments: inout Arguments) throws -> Edit {
    let count: Int =
      arguments.isAtEnd || arguments.peek?.keyword == "section"
      ? 1 : try arguments.integer("a count of items", in: 0...Limits.items)
    return .add(count, section: arguments.take("section") ? try arguments.reference(isSection: true) : nil)
  }

  static func insert(_ arguments: inout Arguments) throws -> Edit {
    let isSection: Bool = arguments.take("section", "sections")
    if !arguments.take("at"), arguments.peek?.isNumeric != true {
      throw arguments.expected(isSection ? "a section's number" : "the path to insert at, such as 0.3")
    }
    let place: Reference = try arguments.reference(isSection: isSection)
    var item: NewItem = NewItem()
    while !arguments.isAtEnd {
      if isSection, arguments.take("items") {
        item.itemCount = try arguments.integer("a count of items", in: 0...Limits.items)
      } else if !isSection, arguments.take("size") {
        item.size = try arguments.relativeSize()
      } else if !isSection, arguments.take("text") {
        item.text = try arguments.word("some text in quotes")
      } else if item.id == nil, case .path = place, arguments.peek?.isNumeric == false, arguments.peek?.text != "" {
        item.id = try arguments.word("an id")
      } else {
        break
      }
    }
    return .insert(place, item)
  }

  static func delete(_ arguments: inout Arguments) throws -> Edit {
    .delete(try arguments.references(allowingSections: true))
  }
  static func reload(_ arguments: inout Arguments) throws -> Edit {
    .reload(try arguments.references(allowingSections: true))
  }
  static func reconfigure(_ arguments: inout Arguments) throws -> Edit { .reconfigure(try arguments.references()) }

  static func move(_ arguments: inout Arguments) throws -> Edit {
    let isSection: Bool = arguments.take("section")
    let source: Reference = try arguments.reference(isSection: isSection)
    _ = arguments.take("to")
    return .move(source, to: try arguments.reference(isSection: isSection))
  }

  static func size(_ arguments: inout Arguments) throws -> Edit {
    let targets: [Reference]? = try arguments.targets { rest in
      var ahead: Arguments = rest
      return rest.remaining == 1 || rest.nextIsSize || rest.peek?.keyword == "random"
        || (ahead.next() != nil && ahead.peek?.numeral == "x")
    }
    return .size(targets, try arguments.sizeRule())
  }

  static func text(_ arguments: inout Arguments) throws -> Edit {
    for kind in SectionBoundary.allCases where arguments.take(kind.rawValue) {
      let section: Reference = try arguments.reference(isSection: true)
      return .boundaryText(
        kind: kind, section: section, arguments.take("none") ? nil : try arguments.word("some text in quotes"))
    }
    let targets: [Reference]? = try arguments.targets {
      $0.remaining == 1 || ($0.peek?.isNumeric == false && $0.peek?.isQuoted == false)
    }
    if arguments.take("none") { return .text(targets, nil) }
    let rule: TextRule = arguments.take("sample") ? .sample : .exact(try arguments.word("some text in quotes"))
    guard arguments.isAtEnd else {
      throw arguments.error("text of several words needs quotes around it", at: arguments.previous)
    }
    return .text(targets, rule)
  }

  /// The rest of a `model` or a `view` line.
  static func addressed(to audience: Audience, _ arguments: inout Arguments) throws -> Command {
    let edit: Edit
    if arguments.take("insert") {
      edit = try insert(&arguments)
    } else if arguments.take("delete", "remove") {
      edit = try delete(&arguments)
    } else if arguments.take("move") {
      edit = try move(&arguments)
    } else if audience == .view {
      if arguments.take("count") { return .count(section: try arguments.integer("a section", in: 0...1_000_000_000)) }
      let isReload: Bool = arguments.take("reload")
      if isReload, arguments.take("data") { return .reloadData }
      guard isReload || arguments.take("reconfigure") else { throw arguments.expectedKeyword }
      edit = isReload ? try reload(&arguments) : try reconfigure(&arguments)
    } else if arguments.take("add") {
      edit = try add(&arguments)
    } else if arguments.take("size") {
      edit = try size(&arguments)
    } else if arguments.take("text") {
      edit = try text(&arguments)
    } else if arguments.take("counts") {
      edit = .counts(try arguments.counts())
    } else {
      throw arguments.expectedKeyword
    }
    return .edit(audience, edit)
  }
}
