import BatchUpdates

// These are not the protocols' own names, so that a subclass is free to conform and add to them.
extension UICollectionViewFlowLayout {
  /// How flow places the item, before any subclass has its say.
  public func flowDerivation(ofItemAt indexPath: IndexPath) -> Derivation? {
    var derivation: Derivation? = geometry?.derivation(of: ItemPath(indexPath))
    if isSelfSizing { derivation?.add("An item has the estimated size until its cell has measured itself.", .inferred) }
    return derivation
  }

  public func flowDerivationOfContentSize() -> Derivation { geometry?.contentDerivation ?? Derivation() }

  var flowSettings: [LayoutSetting] {
    [
      LayoutSetting("itemSize", self, \.itemSize),
      estimateSetting,
      LayoutSetting("minimumLineSpacing", self, \.minimumLineSpacing),
      LayoutSetting("minimumInteritemSpacing", self, \.minimumInteritemSpacing),
      LayoutSetting("sectionInset", self, \.sectionInset),
      LayoutSetting("sectionInsetReference", self, \.sectionInsetReference),
      LayoutSetting("headerReferenceSize", self, \.headerReferenceSize, in: 0...1e9),
      LayoutSetting("footerReferenceSize", self, \.footerReferenceSize, in: 0...1e9),
      LayoutSetting("sectionHeadersPinToVisibleBounds", self, \.sectionHeadersPinToVisibleBounds),
      LayoutSetting("sectionFootersPinToVisibleBounds", self, \.sectionFootersPinToVisibleBounds),
      LayoutSetting("scrollDirection", self, \.scrollDirection),
    ]
  }

  private var estimateSetting: LayoutSetting {
    let named: [(word: String, size: CGSize)] = [("automatic", Self.automaticSize), ("none", .zero)]
    return LayoutSetting("estimatedItemSize", expected: "a size (WxH), automatic or none", choices: named.map(\.word)) {
      named.first { $0.size == self.estimatedItemSize }.map { .word($0.word) } ?? .size(self.estimatedItemSize)
    } write: { value in
      let word: String = value.spelled.lowercased()
      guard let size = CGSize(settingValue: value) ?? named.first(where: { $0.word == word })?.size,
        size.width >= 0, size.height >= 0
      else { return false }
      self.estimatedItemSize = size
      return true
    }
  }
}
