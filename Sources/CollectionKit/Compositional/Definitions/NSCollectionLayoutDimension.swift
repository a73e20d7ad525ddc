@preconcurrency @MainActor
public final class NSCollectionLayoutDimension: NSObject {
  /// Each case is named after the method that makes it, which is how `why` prints it.
  enum Kind {
    case fractionalWidth, fractionalHeight, absolute, estimated, uniformAcrossSiblings
  }

  let kind: Kind
  public let dimension: CGFloat

  private init(_ kind: Kind, _ dimension: CGFloat) {
    self.kind = kind
    self.dimension = dimension
    super.init()
  }

  public static func fractionalWidth(_ fraction: CGFloat) -> Self {
    Self(.fractionalWidth, fraction)
  }
  public static func fractionalHeight(_ fraction: CGFloat) -> Self {
    Self(.fractionalHeight, fraction)
  }
  public static func absolute(_ points: CGFloat) -> Self { Self(.absolute, points) }
  public static func estimated(_ points: CGFloat) -> Self { Self(.estimated, points) }

  public static func uniformAcrossSiblings(estimate: CGFloat) -> Self {
    Self(.uniformAcrossSiblings, estimate)
  }

  public var isFractionalWidth: Bool { kind == .fractionalWidth }
  public var isFractionalHeight: Bool { kind == .fractionalHeight }
  public var isAbsolute: Bool { kind == .absolute }
  public var isEstimated: Bool { kind == .estimated || kind == .uniformAcrossSiblings }

  /// The length that this is a fraction of, or nil if it is in points.
  func whole(in container: CGSize) -> CGFloat? {
    switch kind {
    case .fractionalWidth: container.width
    case .fractionalHeight: container.height
    case .absolute, .estimated, .uniformAcrossSiblings: nil
    }
  }

  /// The length in points. `measured` replaces only an estimate.
  func resolved(in container: CGSize, measured: CGFloat? = nil) -> CGFloat {
    if isEstimated, let measured { return measured }
    let length = dimension * (whole(in: container) ?? 1)
    return length.isFinite ? max(0, length) : 0
  }
}
