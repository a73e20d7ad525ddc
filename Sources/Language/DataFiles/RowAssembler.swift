import Foundation
import Reports

/// Turns rows into sections of items, whichever kind of file they came from.
enum RowAssembler {
  static func sections(from rows: [Row]) throws -> [NamedSection] {
    let numbers: NumberReader = NumberReader(rows: rows)
    let labels: [String] = rows.compactMap { $0.values[.section] }
    // Numbers are section indexes. If any label is not one, they are all names, in the order that they first appear.
    let isNumbered: Bool = labels.allSatisfy { index(from: $0) != nil }
    var sections: [NamedSection] = []
    var places: [String: Int] = [:]
    var firstRows: [String: Int] = [:]

    var spellings: [String: String] = [:]

    if let last = rows.last, rows.count > 2, isTotal(last, of: rows.dropLast(), numbers) {
      throw last.error("it looks like a total of the rows above; remove it, or rename it if it is an item")
    }
    for row in rows {
      var place: Int = 0
      if let label = row.values[.section] {
        if !isNumbered, places[label] == nil, let twin = spellings.updateValue(label, forKey: essence(of: label)) {
          throw row.error(
            "the section \(label.abridged.quoted) is nearly \(twin.abridged.quoted); spell them alike, or further apart"
          )
        }
        place = isNumbered ? index(from: label) ?? 0 : places[label] ?? places.count
        places[label] = place
        guard place < Limits.sections else { throw row.error("the limit is \(Limits.sections) sections") }
      } else if !labels.isEmpty {
        throw row.error("it has no section, though other rows do")
      }
      sections += repeatElement(NamedSection(), count: max(0, place + 1 - sections.count))
      if !isNumbered { sections[place].name = row.values[.section] }
      if let id = row.values[.id], let first = firstRows.updateValue(row.number, forKey: id) {
        throw row.error("the id \(id.abridged.quoted) is already used in \(row.noun) \(first)")
      }
      sections[place].items.append(
        NewItem(id: row.values[.id], size: try size(in: row, numbers), text: row.values[.text]))
    }
    return sections.isEmpty ? [NamedSection()] : sections
  }

  /// A name without its letter case, its width and a closing full stop.
  private static func essence(of label: String) -> String {
    label.precomposedStringWithCompatibilityMapping.lowercased().trimmingCharacters(
      in: CharacterSet(charactersIn: ". "))
  }

  /// It is called a total, and a size in it is the sum of its column.
  private static func isTotal(_ row: Row, of others: ArraySlice<Row>, _ numbers: NumberReader) -> Bool {
    func points(_ column: Column, _ row: Row) -> Double {
      if case .points(let value) = try? numbers.length(column, in: row) { value } else { 0 }
    }
    guard row.values.values.contains(where: { ["total", "totals", "sum", "grand total"].contains(essence(of: $0)) })
    else { return false }
    return [Column.width, .height].contains { column in
      points(column, row) > 0 && abs(points(column, row) - others.reduce(0) { $0 + points(column, $1) }) < 0.5
    }
  }

  /// A spreadsheet may write 1 as `1.0` or `1,00`.
  private static func index(from label: String) -> Int? {
    let whole: Substring = label.prefix { $0 != "." && $0 != "," }
    return label.dropFirst(whole.count + 1).allSatisfy { $0 == "0" } && whole.allSatisfy(\.isNumber) ? Int(whole) : nil
  }

  /// A side that is not given is 100, as it is for an item with no size.
  private static func size(in row: Row, _ numbers: NumberReader) throws -> RelativeSize? {
    let sides: [Length?] = try [Column.width, .height].map { try numbers.length($0, in: row) }
    return sides == [nil, nil] ? nil : RelativeSize(width: sides[0] ?? .points(100), height: sides[1] ?? .points(100))
  }
}

/// Reads numbers with a decimal point or a decimal comma, and refuses one that could be either.
private struct NumberReader {
  /// The marks that some number in the file shows to be decimal.
  private var decimalMarks: Set<Character> = []

  init(rows: [Row]) {
    for row in rows {
      for case let text? in [row.values[.width], row.values[.height]]
      where text.utf8.contains(where: { $0 == 44 || $0 == 46 }) {
        let digits: String = Self.digits(of: text)
        if let mark = digits.last(where: { ",.".contains($0) }), !Self.isGrouped(digits, by: mark) {
          decimalMarks.insert(mark)
        }
      }
    }
  }

  /// Without spaces, apostrophes and a unit.
  private static func digits(of text: String) -> String {
    let bare: String = text.precomposedStringWithCompatibilityMapping.lowercased().filter {
      !$0.isWhitespace && !"'’".contains($0)
    }
    return ["pt", "px", "%"].first(where: bare.hasSuffix).map { String(bare.dropLast($0.count)) } ?? bare
  }

  /// Whether the mark could be separating thousands: `1,234`.
  private static func isGrouped(_ digits: String, by mark: Character) -> Bool {
    let groups: [Substring] = digits.split(separator: mark, omittingEmptySubsequences: false)
    return groups.count > 1 && (1...3).contains(groups[0].count) && groups[0].first != "0"
      && groups[0].allSatisfy(\.isNumber)
      && groups.dropFirst().allSatisfy { $0.count == 3 && $0.allSatisfy(\.isNumber) }
  }

  func length(_ column: Column, in row: Row) throws -> Length? {
    guard let text = row.values[column] else { return nil }
    let value: Double? =
      text.utf8.allSatisfy { (48...57).contains($0) } ? Double(text) : try number(text, column, in: row)
    guard let value else { throw row.error("the \(column) \(text.abridged.quoted) is not a number") }
    guard (0...Limits.coordinate).contains(value) else {
      throw row.error("the \(column) must be from 0 to 1e9, not \(text.abridged)")
    }
    return text.hasSuffix("%") ? .percent(value) : .points(value)
  }

  private func number(_ text: String, _ column: Column, in row: Row) throws -> Double? {
    let digits: String = Self.digits(of: text).replacing("−", with: "-")
    guard let mark = digits.last(where: { ",.".contains($0) }), !(row.hasExactNumbers && !digits.contains(",")) else {
      return Arguments.decimal(digits)
    }
    let other: Character = mark == "," ? "." : ","
    if Self.isGrouped(digits, by: mark) {
      let isThousands: Bool = digits.count { $0 == mark } > 1 || decimalMarks == [other]
      if isThousands { return Arguments.decimal(digits.filter { $0 != mark }) }
      guard decimalMarks == [mark] else {
        let plain: String = digits.filter { $0 != mark }
        throw row.error(
          "the \(column) \(text.quoted) is ambiguous: write \(plain) for thousands, or \(digits)0 for a fraction")
      }
    }
    let whole: String = String(digits.prefix { $0 != mark })
    guard !whole.contains(other) || Self.isGrouped(whole, by: other) else { return nil }
    return Arguments.decimal(String(digits.filter { $0 != other }.map { $0 == mark ? "." : $0 }))
  }
}
