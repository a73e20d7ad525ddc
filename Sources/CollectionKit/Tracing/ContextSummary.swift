/// What an invalidation context asked for, kept after the context has gone.
package struct ContextSummary: CustomStringConvertible {
  package enum Flag: String {
    case everything
    case dataSourceCounts
    case flowLayoutAttributes
    case delegateMetrics
    case positionsOnly = "positions only"
  }

  private static let namedElementLimit: Int = 4

  package let flags: [Flag]
  private let elements: [ElementKey]
  private let offsetAdjustment: CGPoint
  private let sizeAdjustment: CGSize

  @MainActor
  init(_ context: UICollectionViewLayoutInvalidationContext) {
    if context.invalidateEverything {
      flags = [.everything]
    } else if context.invalidateDataSourceCounts {
      flags = [.dataSourceCounts] + context.ownFlags
    } else {
      flags = context.ownFlags
    }
    elements = context.invalidatedElements
    offsetAdjustment = context.contentOffsetAdjustment
    sizeAdjustment = context.contentSizeAdjustment
  }

  /// Whether it has just these flags, names no element and adjusts nothing.
  package func hasOnly(_ flags: [Flag]) -> Bool {
    self.flags == flags && elements.isEmpty && offsetAdjustment == .zero && sizeAdjustment == .zero
  }

  /// As a trace prints it.
  package var description: String {
    var parts = flags.map(\.rawValue)
    parts += elements.prefix(Self.namedElementLimit).map(\.description)
    if elements.count > Self.namedElementLimit {
      parts.append("\(elements.count - Self.namedElementLimit) more")
    }
    if offsetAdjustment != .zero { parts.append("offset by \(offsetAdjustment.spelled)") }
    if sizeAdjustment != .zero { parts.append("size by \(sizeAdjustment.spelled)") }
    return parts.isEmpty ? "no flags" : parts.joined(separator: ", ")
  }
}

extension TraceValue {
  @MainActor
  static func context(_ context: UICollectionViewLayoutInvalidationContext) -> TraceValue {
    .text(ContextSummary(context).description)
  }
}
