extension Character {
  /// The blocks that Unicode calls East Asian wide or fullwidth.
  private static let wideBlocks: [ClosedRange<UInt32>] = [
    0x1100...0x115F,  // Hangul Jamo
    0x2E80...0x303E,  // CJK radicals and punctuation
    0x3041...0xA4CF,  // Kana, CJK ideographs and Yi
    0xA960...0xA97F,  // Hangul Jamo, extended
    0xAC00...0xD7A3,  // Hangul syllables
    0xF900...0xFAFF,  // CJK compatibility ideographs
    0xFE30...0xFE6F,  // CJK compatibility forms
    0xFF01...0xFF60,  // Fullwidth forms
    0xFFE0...0xFFE6,  // Fullwidth signs
    0x20000...0x3FFFD,  // Further ideographs
  ]

  private static let invisibleCategories: [Unicode.GeneralCategory] = [
    .nonspacingMark, .enclosingMark, .format,
  ]

  /// Asks for the character before it to be drawn as an emoji.
  private static let emojiSelector: Unicode.Scalar = "\u{FE0F}"

  /// The character's width: 2 for a wide one or an emoji, 0 for an invisible one, and otherwise 1.
  package var columns: Int {
    guard !isASCII, let first = unicodeScalars.first else { return 1 }
    let properties = first.properties

    if properties.isEmojiPresentation { return 2 }
    if properties.isEmoji, unicodeScalars.contains(Self.emojiSelector) { return 2 }
    if Self.wideBlocks.contains(where: { $0.contains(first.value) }) { return 2 }
    return Self.invisibleCategories.contains(properties.generalCategory) ? 0 : 1
  }
}

extension String {
  /// The sum of the characters' widths.
  package var columns: Int {
    // Most text is ASCII, and counting bytes is much quicker than finding characters.
    if utf8.allSatisfy({ Unicode.ASCII.isASCII($0) }) { return utf8.count }
    return reduce(0) { $0 + $1.columns }
  }
}
