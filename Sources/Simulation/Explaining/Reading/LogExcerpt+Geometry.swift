import CollectionKit

// The frames and insets that some messages print.
extension LogExcerpt {
  /// Larger figures than this are not lengths, but stand for "no limit".
  private static let largestLength: Double = 1e9

  func editedFrame() -> String? {
    // The frames stand between the two sentences that name this fault.
    let text = before + " " + after
    guard let cached = rect(after: "cached value:", in: text),
      let expected = rect(after: "expected value:", in: text)
    else { return nil }
    return "Flow worked out the frame \(expected.spelled), and its own copy has \(cached.spelled)."
  }

  func pinnedFrame() -> String? {
    guard let start = before.ranges(of: "Frame {{").last,
      let frame = rect(after: "Frame", in: String(before[start.lowerBound...]) + "}}"),
      frame.isEmpty
    else { return nil }
    return "The frame is \(frame.spelled), and an empty rect intersects nothing."
  }

  /// What the view leaves for an item and its section's insets, across the scroll direction.
  func roomInFlow() -> String? {
    guard let side = after.firstMatch(of: #/the item (width|height) must/#)?.1,
      let frame = numbers(4, after: "frame = (", in: after)
    else { return nil }

    let size = CGSize(width: frame[2], height: frame[3])
    let length = side == "width" ? size.width : size.height
    guard let inset = numbers(4, after: "adjustedContentInset:", in: after) else {
      return """
        The view is \(size.spelled), so the item's \(side), the section insets and the content \
        insets together must stay within \(length.spelled).
        """
    }

    // UIKit prints top, left, bottom and right.
    let taken = side == "width" ? inset[1] + inset[3] : inset[0] + inset[2]
    return """
      The view is \(size.spelled) and its adjusted insets take \(taken.spelled) of its \(side), so \
      the item and the section insets together must stay within \((length - taken).spelled).
      """
  }

  func roomInGroup() -> String? {
    if let size = numbers(2, after: "effective size is", in: after) {
      return "The group has \(CGSize(width: size[0], height: size[1]).spelled) for its items."
    }
    guard let inset = numbers(4, after: "contentInsets (", in: after),
      let size = numbers(2, after: "applied to size:", in: after)
    else { return nil }

    let whole = CGSize(width: size[0], height: size[1])
    let left = CGSize(
      width: whole.width - inset[1] - inset[3], height: whole.height - inset[0] - inset[2])
    let insets = inset.map(\.spelled).joined(separator: " ")
    return """
      Insets of \(insets) leave a width of \(left.width.spelled) and a height of \
      \(left.height.spelled) in \(whole.spelled).
      """
  }

  private func rect(after label: String, in text: String) -> CGRect? {
    numbers(4, after: label, in: text).map {
      CGRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3])
    }
  }

  /// The numbers that directly follow a label, with only brackets and separators among them.
  private func numbers(_ count: Int, after label: String, in text: String) -> [CGFloat]? {
    guard let labelRange = text.firstRange(of: label) else { return nil }
    let separators = " {}(),;"
    let figures = text[labelRange.upperBound...].prefix {
      "0123456789.-e+\(separators)".contains($0)
    }
    let words = figures.split(whereSeparator: separators.contains).prefix(count)

    // The last figure must be followed by something, or the log may have been cut in it.
    let numbers = words.compactMap { Double($0) }.filter { abs($0) <= Self.largestLength }
    guard numbers.count == count, words.last?.endIndex != text.endIndex else { return nil }
    return numbers.map { CGFloat($0) }
  }
}
