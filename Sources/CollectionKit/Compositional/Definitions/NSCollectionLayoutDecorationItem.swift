public final class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
  public let elementKind: String
  public var zIndex: Int = 0

  private init(elementKind: String) {
    self.elementKind = elementKind
    let wholeSection = NSCollectionLayoutSize(
      widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1))
    super.init(layoutSize: wholeSection)
  }

  public static func background(elementKind: String) -> Self { Self(elementKind: elementKind) }
}
