import Foundation
import Reports

/// Separated values, with whatever separator makes a header appear.
enum CSVRows {
  /// How far down the header may be, under titles and blank rows.
  private static let headerSearchLimit: Int = 30

  static func rows(in text: String) throws -> [Row] {
    let bytes: [UInt8] = Array(text.utf8)
    var best: (scanner: Scanner, columns: [Column?], known: Int)?
    for separator in ",;\t|".utf8 {
      var scanner: Scanner = Scanner(bytes: bytes, separator: separator)
      for _ in 0..<headerSearchLimit {
        guard let fields = try? scanner.nextRecord() else { break }
        let columns: [Column?] = fields.map(Column.init(heading:))
        let known: Int = columns.count { $0 != nil }
        if known > best?.known ?? 0 { best = (scanner, columns, known) }
      }
    }
    guard let columns = best?.columns, var scanner = best?.scanner else {
      throw Diagnostic.error(.badData, "no header was found: one of the first rows must name some of \(Column.names)")
    }
    let header: Row = Row(number: scanner.recordLine, noun: "row")
    if let repeated = Column.allCases.first(where: { column in columns.count { $0 == column } > 1 }) {
      throw header.error("the header has the column \(repeated) twice")
    }
    // One column has no separator, so a comma in it is part of the value.
    if columns.count == 1 { scanner.separator = 0 }

    var rows: [Row] = []
    while let fields = try scanner.nextRecord() {
      var row: Row = Row(number: scanner.recordLine, noun: "row")
      guard fields.contains(where: { !$0.isEmpty }), fields.map(Column.init(heading:)) != columns || columns.count == 1
      else { continue }
      guard fields.dropFirst(columns.count).allSatisfy(\.isEmpty) else {
        throw row.error(
          "it has \(fields.count) fields, and the header \(columns.count); a value that holds the separator needs quotes"
        )
      }
      if fields.count == 1, columns.count > 2 {
        if fields[0].hasPrefix("#") { continue }
        throw row.error(
          "it has one field, \(fields[0].abridged.quoted), and the header \(columns.count); remove it if it is no item")
      }
      for case (let column?, let value) in zip(columns, fields) where !value.isEmpty { row.values[column] = value }
      rows.append(row)
      if rows.count > Limits.items { try Limits.check(counts: [rows.count]) }
    }
    return rows
  }

  private struct Scanner {
    let bytes: [UInt8]
    var separator: UInt8
    private var position: Int = 0
    private var line: Int = 1
    private(set) var recordLine: Int = 1

    init(bytes: [UInt8], separator: UInt8) {
      self.bytes = bytes
      self.separator = separator
    }

    mutating func nextRecord() throws -> [String]? {
      guard position < bytes.count else { return nil }
      recordLine = line
      var fields: [String] = []
      repeat {
        fields.append(try nextField())
        position += 1
      } while position <= bytes.count && bytes[position - 1] != 10
      line += 1
      return fields
    }

    /// Stops at the separator or the newline after it.
    private mutating func nextField() throws -> String {
      while position < bytes.count, bytes[position] == 32 { position += 1 }
      var quoted: [UInt8]?
      if position < bytes.count, bytes[position] == 34 { quoted = try quotation() }
      let start: Int = position
      while position < bytes.count, bytes[position] != separator, bytes[position] != 10 { position += 1 }
      let rest: String = String(decoding: bytes[start..<position], as: UTF8.self)
      let field: String = quoted.map { String(decoding: $0, as: UTF8.self) + rest } ?? rest
      let isTidy: Bool = [field.utf8.first, field.utf8.last].allSatisfy { (33..<127).contains($0 ?? 33) }
      return isTidy
        ? field
        : field.trimmingCharacters(
          in: .whitespacesAndNewlines.union(CharacterSet(charactersIn: "\u{FEFF}\u{200B}\u{1A}")))
    }

    private mutating func quotation() throws -> [UInt8] {
      var content: [UInt8] = []
      position += 1
      while position < bytes.count {
        let byte: UInt8 = bytes[position]
        position += 1
        if byte == 34 {
          guard position < bytes.count, bytes[position] == 34 else { return content }
          position += 1
        }
        if byte == 10 { line += 1 }
        content.append(byte)
      }
      throw Row(number: recordLine, noun: "row").error("a quotation is never closed")
    }
  }
}
