import Foundation
import Reports

/// Reads a list of items, a list of such lists, or either one inside an object.
struct JSONRows {
  private typealias Fields = [String: JSONValue]

  /// An object that is no item itself, but holds a list of items or of sections.
  private struct Wrapper {
    private static let listKeys: [String] = ["items", "sections"]
    /// The keys that can name a section, the best first.
    private static let nameKeys: [String] = ["section", "name", "title", "id"]

    let list: JSONValue
    /// The name that the object gives to its items' section.
    let sectionName: String?

    /// The list is under `items` or `sections`, or is the only list of an object with no columns.
    init?(_ value: JSONValue) {
      guard case .object(let fields) = value else { return nil }
      let lists = fields.filter(\.value.isList)

      var key = lists.keys.filter { Self.listKeys.contains($0.lowercased()) }.min()
      if key == nil, lists.count == 1, !JSONRows.hasColumn(fields) { key = lists.keys.first }
      guard let key, let list = lists[key] else { return nil }

      self.list = list
      sectionName = key.lowercased() == "sections" ? nil : Self.name(in: fields)
    }

    private static func name(in fields: Fields) -> String? {
      for wanted in nameKeys {
        guard let key = fields.keys.filter({ $0.lowercased() == wanted }).min() else { continue }
        guard case .text(let name) = fields[key] else { return nil }
        return name
      }
      return nil
    }
  }

  private var rows: [Row] = []

  static func rows(in text: String) throws -> [Row] {
    var reader = JSONRows()
    try reader.collect(try JSONValue(parsing: text), section: nil)
    return reader.rows
  }

  private static func hasColumn(_ fields: Fields) -> Bool {
    fields.keys.contains { Column(heading: $0) != nil }
  }

  /// Adds the items in `value`. `section` is the number or the name of the list that it lies in.
  private mutating func collect(_ value: JSONValue, section: String?) throws {
    if let wrapper = Wrapper(value) {
      // The name on the outermost object is the file's, and names no section.
      let label = section.map { wrapper.sectionName ?? $0 }
      return try collect(wrapper.list, section: label)
    }

    var row = Row(format: .json, number: rows.count + 1)
    row.values[.section] = section

    switch value {
    case .list(let elements):
      for (index, element) in elements.enumerated() {
        let startsSection = section == nil && (element.isList || Wrapper(element) != nil)
        try collect(element, section: startsSection ? String(index) : section)
      }
    case .text(let id):
      row.values[.id] = id.isEmpty ? nil : id
      rows.append(row)
    case .object(let fields):
      try Self.fill(&row, from: fields)
      rows.append(row)
    case .null, .number, .flag:
      throw row.error("an item must be an object or an id")
    }
  }

  private static func fill(_ row: inout Row, from fields: Fields) throws {
    guard fields.isEmpty || hasColumn(fields) else {
      throw row.error("it has none of the keys \(Column.names)")
    }

    // The keys are sorted so that, of several mistakes, the same one is always reported.
    for (key, field) in fields.sorted(by: { $0.key < $1.key }) {
      guard let column = Column(heading: key) else { continue }
      // An item's own section replaces that of its list.
      guard row.values[column] == nil || column == .section else {
        throw row.error("it has the key \(column) twice")
      }

      switch field {
      case .null:
        break
      case .number(let number):
        row.values[column] = number.exact
      case .text(let text):
        let isBlank = text.allSatisfy(\.isWhitespace)
        row.values[column] = isBlank ? nil : text.trimmingCharacters(in: .whitespaces)
      case .flag, .list, .object:
        throw row.error("\(column) must be text or a number")
      }
    }
  }
}
