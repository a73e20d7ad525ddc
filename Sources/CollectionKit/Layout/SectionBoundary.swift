/// The two supplementary views that UIKit has names for.
package enum SectionBoundary: String, CaseIterable, Codable, Sendable {
  case header, footer

  package var elementKind: String {
    switch self {
    case .header: UICollectionView.elementKindSectionHeader
    case .footer: UICollectionView.elementKindSectionFooter
    }
  }
}

extension ElementKey {
  /// Nil for a cell, and for any other kind of view. Many compositional layouts name their own
  /// kinds `header` and `footer`, so those count too.
  package var boundary: SectionBoundary? { SectionBoundary(rawValue: kindName) }
}
