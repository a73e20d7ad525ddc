extension String {
  // Longer text is no slip of the fingers, and comparing it would be slow.
  private static let longestSlip: Int = 80
  private static let longestCandidate: Int = 120
  /// A shorter beginning or part of a word could belong to too many.
  private static let shortestFragment: Int = 3

  /// The word that this one is most likely a slip for.
  package func nearest(among words: [String]) -> String? {
    guard !isEmpty, utf8.count <= Self.longestSlip else { return nil }
    let typed = lowercased()
    let letters = Array(typed)

    let ranked = words.filter { $0.utf8.count <= Self.longestCandidate }.map {
      (word: $0, edits: Self.editDistance(letters, Array($0.lowercased())))
    }
    if let best = ranked.min(by: { $0.edits < $1.edits }),
      best.edits <= Self.editsForgiven(inWordOfLength: letters.count)
    {
      return best.word
    }

    guard letters.count >= Self.shortestFragment else { return nil }
    return words.first { $0.lowercased().hasPrefix(typed) }
      ?? words.first { $0.lowercased().contains(typed) }
  }

  private static func editsForgiven(inWordOfLength length: Int) -> Int {
    switch length {
    case ...2: 0
    case ...5: 1
    default: length / 3
    }
  }

  /// How many inserts, deletes, replacements and swaps of neighbours turn one word into the other.
  ///
  /// - Complexity: O(nm) for words of n and m letters.
  private static func editDistance(_ source: [Character], _ target: [Character]) -> Int {
    // `table[a][b]` is the distance between the first `a` letters of one and the first `b` of the
    // other.
    var table = [Array(0...target.count)]
    for (row, letter) in source.enumerated() {
      var distances = [row + 1]
      for (column, wanted) in target.enumerated() {
        let deleting = table[row][column + 1] + 1
        let inserting = distances[column] + 1
        let replacing = table[row][column] + (letter == wanted ? 0 : 1)
        var best = Swift.min(deleting, inserting, replacing)
        if row > 0, column > 0, letter == target[column - 1], wanted == source[row - 1] {
          best = Swift.min(best, table[row - 1][column - 1] + 1)
        }
        distances.append(best)
      }
      table.append(distances)
    }
    return table[source.count][target.count]
  }
}
