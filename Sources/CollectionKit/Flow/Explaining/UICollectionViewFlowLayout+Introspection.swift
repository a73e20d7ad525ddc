import BatchUpdates

// These do not take the names in `ExplainableLayout` and `ConfigurableLayout`, so that a subclass
// is free to conform to those and add to what flow says.
extension UICollectionViewFlowLayout {
  /// How flow places the item, before any subclass has its say. Nil if there is no such item.
  public func flowDerivation(ofItemAt indexPath: IndexPath) -> Derivation? {
    guard var derivation = loadGeometry()?.derivation(of: ItemPath(indexPath)) else { return nil }
    if isSelfSizing {
      derivation.add(
        "An item has the estimated size until its cell has measured itself.", .inferred)
    }
    return derivation
  }

  /// How flow's sections add up to its content size, before any subclass has its say.
  public func flowDerivationOfContentSize() -> Derivation {
    loadGeometry()?.contentDerivation ?? Derivation()
  }

  /// The properties that `set` can reach.
  var flowSettings: [LayoutSetting] {
    let lengths = 0...UICollectionView.coordinateLimit
    return [
      LayoutSetting("itemSize", self, \.itemSize),
      estimateSetting,
      LayoutSetting("minimumLineSpacing", self, \.minimumLineSpacing),
      LayoutSetting("minimumInteritemSpacing", self, \.minimumInteritemSpacing),
      LayoutSetting("sectionInset", self, \.sectionInset),
      LayoutSetting("sectionInsetReference", self, \.sectionInsetReference),
      LayoutSetting("headerReferenceSize", self, \.headerReferenceSize, in: lengths),
      LayoutSetting("footerReferenceSize", self, \.footerReferenceSize, in: lengths),
      LayoutSetting("sectionHeadersPinToVisibleBounds", self, \.sectionHeadersPinToVisibleBounds),
      LayoutSetting("sectionFootersPinToVisibleBounds", self, \.sectionFootersPinToVisibleBounds),
      LayoutSetting("scrollDirection", self, \.scrollDirection),
    ]
  }

  private var estimateSetting: LayoutSetting {
    LayoutSetting(
      "estimatedItemSize",
      expected: "a size (WxH), automatic or none",
      choices: NamedEstimate.allCases.map(\.rawValue)
    ) {
      let size = self.estimatedItemSize
      guard let named = NamedEstimate.allCases.first(where: { $0.size == size }) else {
        return .size(size)
      }
      return .word(named.rawValue)
    } write: { value in
      let named = NamedEstimate(rawValue: value.spelled.lowercased())
      guard let size = CGSize(settingValue: value) ?? named?.size else { return false }
      guard size.width >= 0, size.height >= 0 else { return false }
      self.estimatedItemSize = size
      return true
    }
  }
}

/// The values of `estimatedItemSize` that are set by a word.
private enum NamedEstimate: String, CaseIterable {
  case automatic
  case off = "none"

  var size: CGSize {
    switch self {
    case .automatic: UICollectionViewFlowLayout.automaticSize
    case .off: .zero
    }
  }
}
