/// The attributes that flow has handed to a subclass. UIKit hands out the same objects until it is invalidated, so a
/// subclass that edits one without copying it finds its own edit the next time.
@MainActor
struct SharedAttributes {
  /// Plain values, since a subclass's own `copy()` may give something that differs from the original.
  private struct Look: Equatable {
    let frame: CGRect
    let alpha: CGFloat
    let zIndex: Int
    let isHidden: Bool

    @MainActor
    init(_ attributes: UICollectionViewLayoutAttributes) {
      (frame, alpha, zIndex, isHidden) = (attributes.frame, attributes.alpha, attributes.zIndex, attributes.isHidden)
    }
  }

  private static let capacity: Int = 20_000

  private var entries: [ElementKey: (shared: UICollectionViewLayoutAttributes, original: Look)] = [:]

  mutating func attributes(for key: ElementKey, make: () -> UICollectionViewLayoutAttributes)
    -> UICollectionViewLayoutAttributes
  {
    if let entry = entries[key] { return entry.shared }
    let attributes: UICollectionViewLayoutAttributes = make()
    if entries.count < Self.capacity { entries[key] = (attributes, Look(attributes)) }
    return attributes
  }

  /// The first element that is no longer as flow made it.
  var firstEdit: AttributesEdit? {
    entries.filter { Look($1.shared) != $1.original }.min { $0.key < $1.key }
      .map { AttributesEdit(key: $0, frameBefore: $1.original.frame, frameAfter: $1.shared.frame) }
  }
}
