/// A cell that sizes itself as if it held one label with padding, or constraints for the item's own
/// size.
package final class SimulatedCell: UICollectionViewCell {
  /// Both sides together, and the top and bottom together.
  private static let padding: CGSize = CGSize(width: 32, height: 24)

  package internal(set) var content: CellContent?

  /// How high a cell of that width must be to show all of `text`.
  package static func height(of text: String, inWidth width: CGFloat) -> CGFloat {
    text.labelSize(inWidth: width, padding: padding).height
  }

  package override func preferredLayoutAttributesFitting(
    _ attributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutAttributes {
    guard let content else { return attributes }
    if let text = content.text {
      attributes.fit(text, padding: Self.padding)
    } else if let size = SimulatedApp.current.model?.size(ofIdentity: content.identity),
      size.height >= 0
    {
      attributes.fit(size)
    }
    return attributes
  }
}

/// A header or a footer that sizes itself to its section's text.
final class SimulatedSupplementaryView: UICollectionReusableView {
  private static let padding: CGSize = CGSize(width: 32, height: 12)

  /// Read each time that the view is measured, since UIKit has no way to reconfigure a header.
  weak var model: (any AppModel)?

  override func preferredLayoutAttributesFitting(
    _ attributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutAttributes {
    guard let key = layoutAttributes?.key, let boundary = key.boundary,
      let text = model?.text(of: boundary, inSection: key.path.section)
    else { return attributes }
    attributes.fit(text, padding: Self.padding)
    return attributes
  }
}

// Both keep the width, unless the layout has left that to the view.
extension UICollectionViewLayoutAttributes {
  fileprivate func fit(_ needed: CGSize) {
    frame.size = fitted(needed)
  }

  fileprivate func fit(_ text: String, padding: CGSize) {
    let needed = text.labelSize(inWidth: fittingWidth ?? size.width, padding: padding)
    frame = CGRect(origin: untransformedFrame.origin, size: fitted(needed))
  }

  private func fitted(_ needed: CGSize) -> CGSize {
    CGSize(width: fittingWidth == nil ? size.width : needed.width, height: needed.height)
  }
}

extension String {
  /// The size of a view that holds this text, wrapped, with `padding` around it.
  @MainActor
  fileprivate func labelSize(inWidth width: CGFloat, padding: CGSize) -> CGSize {
    let metrics = TextMetrics(fontSize: SimulatedDevice.current.fontSize)
    let text = metrics.size(of: self, wrappedAt: width - padding.width)
    return CGSize(width: text.width + padding.width, height: text.height + padding.height)
  }
}
