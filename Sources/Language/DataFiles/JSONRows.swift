import Foundation
import Reports

/// A list of items, a list of such lists, either one inside an object, or one item on each line.
enum JSONRows {
  private indirect enum Value: Decodable {
    case null
    case number(Double)
    case text(String)
    case flag(Bool)
    case list([Value])
    case object([String: Value])

    init(from decoder: any Decoder) throws {
      // Items lie at most five deep, so anything deeper need not be read, however far it goes.
      let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
      if container.decodeNil() || decoder.codingPath.count > 6 {
        self = .null
      } else if let text = try? container.decode(String.self) {
        self = .text(text)
      } else if let number = try? container.decode(Double.self) {
        self = .number(number)
      } else if let object = try? container.decode([String: Value].self) {
        self = .object(object)
      } else if let flag = try? container.decode(Bool.self) {
        self = .flag(flag)
      } else {
        self = .list(try container.decode([Value].self))
      }
    }
  }

  static func rows(in text: String) throws -> [Row] {
    var rows: [Row] = []
    try collect(try decode(text), section: nil, into: &rows)
    return rows
  }

  private static func decode(_ text: String) throws -> Value {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.allowsJSON5 = true
    do {
      return try decoder.decode(Value.self, from: Data(text.utf8))
    } catch {
      let lines: [Value]? = try? text.split(separator: "\n").filter { !$0.allSatisfy(\.isWhitespace) }.map {
        try decoder.decode(Value.self, from: Data($0.utf8))
      }
      if let lines { return .list(lines) }
      var reason: String = "a value cannot be read"
      if case DecodingError.dataCorrupted(let context) = error {
        reason =
          (context.underlyingError as? NSError)?.userInfo[NSDebugDescriptionErrorKey] as? String
          ?? context.debugDescription
      }
      throw Diagnostic.error(.badData, "this is not valid JSON: \(reason)")
    }
  }

  private static func collect(_ value: Value, section: String?, into rows: inout [Row]) throws {
    var row: Row = Row(number: rows.count + 1, noun: "item", hasExactNumbers: true)
    row.values[.section] = section
    switch value {
    case .list(let values):
      for (index, element) in values.enumerated() {
        let isSection: Bool = if case .list = element { true } else { list(in: element) != nil }
        try collect(element, section: isSection && section == nil ? String(index) : section, into: &rows)
      }
    case .text(let id):
      row.values[.id] = id.isEmpty ? nil : id
      rows.append(row)
    case .object(let fields):
      if let (key, items) = list(in: value) {
        let name: Value? = ["section", "name", "title", "id"].lazy.compactMap { wanted in
          fields.first { $0.key.lowercased() == wanted }?.value
        }.first
        let own: String? =
          if case .text(let text) = name, section != nil, key.lowercased() != "sections" { text } else { nil }
        return try collect(items, section: own ?? section, into: &rows)
      }
      for (key, field) in fields.sorted(by: { $0.key < $1.key }) {
        guard let column = Column(heading: key) else { continue }
        guard row.values[column] == nil || column == .section else { throw row.error("it has the key \(column) twice") }
        switch field {
        case .null: break
        case .number(let number): row.values[column] = number.exact
        case .text(let text):
          row.values[column] = text.allSatisfy(\.isWhitespace) ? nil : text.trimmingCharacters(in: .whitespaces)
        case .flag, .list, .object: throw row.error("\(column) must be text or a number")
        }
      }
      guard fields.keys.contains(where: { Column(heading: $0) != nil }) || fields.isEmpty else {
        throw row.error("it has none of the keys \(Column.names)")
      }
      rows.append(row)
    case .null, .number, .flag: throw row.error("an item must be an object or an id")
    }
  }

  /// The list that an object only wraps: its `items` or `sections`, or its one list if it is no item itself.
  private static func list(in value: Value) -> (key: String, value: Value)? {
    guard case .object(let fields) = value else { return nil }
    let lists: [String: Value] = fields.filter { if case .list = $0.value { true } else { false } }
    let named: (key: String, value: Value)? = lists.filter { ["items", "sections"].contains($0.key.lowercased()) }.min {
      $0.key < $1.key
    }
    return named ?? (lists.count == 1 && !fields.keys.contains { Column(heading: $0) != nil } ? lists.first : nil)
  }
}
