import Reports

/// Reads separated values, with whichever separator makes a header appear.
enum CSVRows {
  private struct Header {
    let line: Int
    /// Nil for a column that means nothing here.
    let columns: [Column?]
    /// A scanner that stands just after the header.
    let scanner: CSVScanner

    var knownColumnCount: Int { columns.count { $0 != nil } }
  }

  private static let separators: String = ",;\t|"
  /// How many rows down the header may be, under titles and blank rows.
  private static let headerSearchLimit: Int = 30

  static func rows(in text: String) throws -> [Row] {
    let header = try findHeader(in: Array(text.utf8))
    try checkColumnsDiffer(in: header)

    // A file of one column has no separator, so a comma in it is part of the value.
    var scanner = header.scanner
    if header.columns.count == 1 { scanner.separator = nil }

    var rows: [Row] = []
    while let record = try scanner.nextRecord() {
      guard holdsItem(record.fields, under: header.columns) else { continue }
      rows.append(try row(from: record, under: header.columns))
      if rows.count > Limits.items { try Limits.check(counts: [rows.count]) }
    }
    return rows
  }

  /// The first of the rows that name the most columns, under any separator.
  private static func findHeader(in bytes: [UInt8]) throws -> Header {
    var best: Header?
    for separator in separators.utf8 {
      var scanner = CSVScanner(bytes: bytes, separator: separator)
      for _ in 0..<headerSearchLimit {
        guard let record = try? scanner.nextRecord() else { break }
        let columns = record.fields.map(Column.init(heading:))
        let candidate = Header(line: record.line, columns: columns, scanner: scanner)
        if candidate.knownColumnCount > (best?.knownColumnCount ?? 0) { best = candidate }
      }
    }

    guard let best else {
      let message = "no header was found: one of the first rows must name some of \(Column.names)"
      throw Diagnostic.error(.badData, message)
    }
    return best
  }

  private static func checkColumnsDiffer(in header: Header) throws {
    for column in Column.allCases where header.columns.count(where: { $0 == column }) > 1 {
      let row = Row(format: .csv, number: header.line)
      throw row.error("the header has the column \(column) twice")
    }
  }

  /// False for a blank row, a comment, and the header again where two files were joined.
  private static func holdsItem(_ fields: [String], under columns: [Column?]) -> Bool {
    if fields.allSatisfy(\.isEmpty) { return false }
    if isLoneField(fields, under: columns), fields[0].hasPrefix("#") { return false }
    return columns.count == 1 || fields.map(Column.init(heading:)) != columns
  }

  /// One field under a wide header is more likely a note than an item.
  private static func isLoneField(_ fields: [String], under columns: [Column?]) -> Bool {
    fields.count == 1 && columns.count > 2
  }

  private static func row(from record: CSVScanner.Record, under columns: [Column?]) throws -> Row {
    let fields = record.fields
    var row = Row(format: .csv, number: record.line)

    guard fields.dropFirst(columns.count).allSatisfy(\.isEmpty) else {
      let counts = "it has \(fields.count) fields, and the header \(columns.count)"
      throw row.error("\(counts); a value that holds the separator needs quotes")
    }
    if isLoneField(fields, under: columns) {
      let counts = "it has one field, \(fields[0].abridged.quoted), and the header \(columns.count)"
      throw row.error("\(counts); remove it if it is no item")
    }

    for case (let column?, let value) in zip(columns, fields) where !value.isEmpty {
      row.values[column] = value
    }
    return row
  }
}
