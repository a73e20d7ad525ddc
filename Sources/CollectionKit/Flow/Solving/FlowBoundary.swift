/// The two kinds of supplementary view that flow has.
enum FlowBoundary: CaseIterable {
  case header, footer

  /// Nil for any other kind.
  init?(elementKind: String) {
    guard let match = Self.allCases.first(where: { $0.elementKind == elementKind }) else {
      return nil
    }
    self = match
  }

  var elementKind: String {
    switch self {
    case .header: UICollectionView.elementKindSectionHeader
    case .footer: UICollectionView.elementKindSectionFooter
    }
  }
}
