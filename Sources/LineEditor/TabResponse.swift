import Foundation

/// What the Tab key does, given the words that could be meant.
enum TabResponse: Equatable {
  /// Puts this in place of the partial word.
  case replace(with: String)
  /// Prints these lines, because the candidates share no more than has been typed.
  case list([String])

  private static let listingLimit: Int = 120
  private static let columnGap: Int = 2

  /// Nil if there are no candidates.
  init?(partial: String, candidates: [String], terminalWidth: Int) {
    guard let first = candidates.first else { return nil }

    // A folder or a section is only the start of a word, so no space follows it.
    if candidates.count == 1, !first.hasSuffix("/"), !first.hasSuffix(".") {
      self = .replace(with: first + " ")
      return
    }

    let sharedStart = candidates.reduce(first) { $0.commonPrefix(with: $1) }
    if sharedStart.count > partial.count {
      self = .replace(with: sharedStart)
    } else {
      self = .list(Self.rows(of: candidates, terminalWidth: terminalWidth))
    }
  }

  private static func rows(of candidates: [String], terminalWidth: Int) -> [String] {
    let shown = candidates.prefix(listingLimit)
    let columnWidth = (shown.map(\.count).max() ?? 0) + columnGap
    let cells = shown.map { $0 + String(repeating: " ", count: columnWidth - $0.count) }

    // The last column stays empty, because some terminals wrap as soon as it is filled.
    let cellsInRow = max(1, (terminalWidth - 1) / columnWidth)
    var rows = stride(from: 0, to: cells.count, by: cellsInRow).map { start in
      cells[start...].prefix(cellsInRow).joined()
    }

    if candidates.count > shown.count {
      rows.append("... \(candidates.count - shown.count) more")
    }
    return rows
  }
}
