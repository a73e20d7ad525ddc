import Foundation
import Reports

/// Reads widths and heights with a decimal point or a decimal comma.
///
/// `1,234` could be either kind of number. The file's other numbers decide, and if they do not, it
/// is refused.
struct LengthReader {
  /// A sign that is either a decimal mark or a separator of thousands.
  private enum Mark: Character {
    case point = "."
    case comma = ","

    var other: Mark { self == .point ? .comma : .point }

    /// The last one in a number. Only that one can be its decimal mark.
    init?(lastIn digits: String) {
      guard let mark = digits.reversed().lazy.compactMap(Mark.init(rawValue:)).first else {
        return nil
      }
      self = mark
    }
  }

  private static let units: [String] = ["pt", "px", "%"]
  private static let digitsPerGroup: Int = 3

  /// The marks that some number in the file shows to be decimal.
  private var decimalMarks: Set<Mark> = []

  init(rows: [Row]) {
    for row in rows {
      for column in Column.sides {
        guard let mark = row.values[column].flatMap(Self.provenDecimalMark) else { continue }
        decimalMarks.insert(mark)
      }
    }
  }

  /// Nil if the row has no value in that column.
  func length(_ column: Column, in row: Row) throws -> Length? {
    guard let text = row.values[column] else { return nil }
    guard let value = try number(from: text, column: column, row: row) else {
      throw row.error("the \(column) \(text.abridged.quoted) is not a number")
    }
    guard Arguments.anyLength.contains(value) else {
      throw row.error("the \(column) must be from 0 to 1e9, not \(text.abridged)")
    }
    return text.hasSuffix("%") ? .percent(value) : .points(value)
  }

  private func number(from text: String, column: Column, row: Row) throws -> Double? {
    // Most numbers are whole, and need none of the slow work below.
    if text.utf8.allSatisfy(\.isASCIIDigit) { return Double(text) }

    let digits = Self.digits(of: text).replacing("−", with: "-")
    let isJSONNumber = row.format == .json && !digits.contains(Mark.comma.rawValue)
    guard let mark = Mark(lastIn: digits), !isJSONNumber else { return Double(decimal: digits) }

    if Self.isGrouped(digits, by: mark) {
      let ungrouped = digits.filter { $0 != mark.rawValue }
      let isRepeated = digits.count - ungrouped.count > 1
      if isRepeated || decimalMarks == [mark.other] { return Double(decimal: ungrouped) }

      guard decimalMarks == [mark] else {
        let advice = "write \(ungrouped) for thousands, or \(digits)0 for a fraction"
        throw row.error("the \(column) \(text.quoted) is ambiguous: \(advice)")
      }
    }
    return Self.number(from: digits, decimalMark: mark)
  }

  /// Nil if the other mark is there but does not separate thousands.
  private static func number(from digits: String, decimalMark: Mark) -> Double? {
    let separator = decimalMark.other
    let whole = String(digits.prefix { $0 != decimalMark.rawValue })
    if whole.contains(separator.rawValue), !isGrouped(whole, by: separator) { return nil }

    let ungrouped = digits.filter { $0 != separator.rawValue }
    return Double(decimal: String(ungrouped.map { $0 == decimalMark.rawValue ? "." : $0 }))
  }

  /// The number's last mark, unless that could be separating thousands.
  private static func provenDecimalMark(in text: String) -> Mark? {
    guard text.utf8.contains(where: ".,".utf8.contains) else { return nil }
    let digits = digits(of: text)
    guard let mark = Mark(lastIn: digits), !isGrouped(digits, by: mark) else { return nil }
    return mark
  }

  /// The number without its unit, and without the spaces or apostrophes that group its digits.
  private static func digits(of text: String) -> String {
    let plain = text.precomposedStringWithCompatibilityMapping.lowercased()
    let compact = plain.filter { !$0.isWhitespace && !"'’".contains($0) }
    let unit = units.first(where: compact.hasSuffix) ?? ""
    return String(compact.dropLast(unit.count))
  }

  /// Whether the mark could be separating thousands, as in `1,234`.
  private static func isGrouped(_ digits: String, by mark: Mark) -> Bool {
    let groups = digits.split(separator: mark.rawValue, omittingEmptySubsequences: false)
    guard groups.count > 1, groups.joined().allSatisfy(\.isNumber) else { return false }

    let leading = groups[0]
    guard (1...digitsPerGroup).contains(leading.count), leading.first != "0" else { return false }
    return groups.dropFirst().allSatisfy { $0.count == digitsPerGroup }
  }
}
