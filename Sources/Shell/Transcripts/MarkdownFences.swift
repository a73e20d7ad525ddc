import Foundation

/// Finds the transcripts in a Markdown file.
enum MarkdownFences {
  /// A line of three or more backticks or tildes, which opens or closes a block of code.
  private struct Fence {
    static let shortestLength: Int = 3

    let marker: Substring
    /// What follows the marker. Its first word is the block's language.
    let info: Substring
    let lineIndex: Int

    init?(line: String, index: Int) {
      let content = line.trimmingCharacters(in: .whitespaces)
      guard let first = content.first, first == "`" || first == "~" else { return nil }

      marker = content.prefix { $0 == first }
      info = content.dropFirst(marker.count)
      lineIndex = index
      guard marker.count >= Self.shortestLength else { return nil }
    }

    var opensTranscript: Bool { info.split(separator: " ").first == "cvsh" }

    func closes(_ opening: Fence) -> Bool {
      marker.hasPrefix(opening.marker) && info.isEmpty
    }
  }

  static func isMarkdown(_ path: String) -> Bool {
    let name = path.lowercased()
    return name.hasSuffix(".md") || name.hasSuffix(".markdown")
  }

  /// The indices of the lines inside each block whose language is `cvsh`.
  static func transcriptRanges(in lines: [String]) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var openFence: Fence?

    func closeBlock(before end: Int) {
      if let openFence, openFence.opensTranscript {
        ranges.append(openFence.lineIndex + 1..<end)
      }
      openFence = nil
    }

    for (index, line) in lines.enumerated() {
      guard let fence = Fence(line: line, index: index) else { continue }

      if let opening = openFence {
        if fence.closes(opening) { closeBlock(before: index) }
      } else {
        openFence = fence
      }
    }

    // A block that is never closed runs to the end of the file.
    closeBlock(before: lines.count)
    return ranges
  }
}
