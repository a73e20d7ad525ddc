import CollectionKit

/// A length in points, or as a percentage of the view or the screen.
package enum Length: Equatable, Codable, Sendable {
  case points(Double)
  case percent(Double)

  package var isRelative: Bool {
    if case .percent = self { true } else { false }
  }

  fileprivate func resolved(in whole: Double) -> Double {
    switch self {
    case .points(let points): points
    case .percent(let percent): whole * percent / 100
    }
  }
}

/// A size whose sides may be percentages.
package struct RelativeSize: Equatable, Codable, Sendable {
  package var width: Length
  package var height: Length

  package init(width: Length, height: Length) {
    self.width = width
    self.height = height
  }

  package init(_ width: Double, _ height: Double) {
    self.init(width: .points(width), height: .points(height))
  }

  /// The size in points, with percentages taken of `whole`.
  package func resolved(in whole: PlainSize) -> PlainSize {
    PlainSize(width: width.resolved(in: whole.width), height: height.resolved(in: whole.height))
  }
}

/// What `size` gives to items.
package enum SizeRule: Equatable, Codable, Sendable {
  case exact(RelativeSize)
  /// Whole numbers. The width and the height are drawn separately.
  case random(low: Int, high: Int, seed: Int)
}

/// What `text` gives to items.
package enum TextRule: Equatable, Codable, Sendable {
  case exact(String)
  /// A few words, different for each item.
  case sample
}
