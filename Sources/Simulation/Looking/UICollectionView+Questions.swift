import BatchUpdates
import CollectionKit
import Reports

// Questions for the layout that leave the view as it is.
extension UICollectionView {
  /// How far past the content an audit or a `why` looks for frames that the content size leaves
  /// out.
  private static let strayFrameMargin: CGFloat = 20_000

  /// The content and the viewport together.
  var contentAndBounds: CGRect {
    CGRect(origin: .zero, size: contentSize).union(bounds)
  }

  /// The layout's answer for all the content, and for `margin` around it.
  func allAttributes(margin: CGFloat = strayFrameMargin) -> [UICollectionViewLayoutAttributes] {
    parts.inspector.elements(in: contentAndBounds.insetBy(dx: -margin, dy: -margin))
  }

  func requireAttributes(for key: ElementKey) throws -> UICollectionViewLayoutAttributes {
    guard let attributes = parts.inspector.attributes(for: key) else {
      throw Diagnostic.error(
        .nilAttributes, "the layout has no attributes for \(key): it returned nil")
    }
    return attributes
  }

  /// A supplementary view of that kind or, failing that, a decoration view.
  func requireAttributes(
    of boundary: SectionBoundary, at place: ItemPath
  ) throws -> UICollectionViewLayoutAttributes {
    let path = place.isSection ? ItemPath(place.section, 0) : place
    let supplement = ElementKey(.supplementaryView, kind: boundary.elementKind, at: path)
    let decoration = ElementKey(.decorationView, kind: boundary.elementKind, at: path)
    return try parts.inspector.attributes(for: supplement) ?? requireAttributes(for: decoration)
  }
}
