import CollectionKit

extension StoriesLayout: ExplainableLayout {
  func derivation(ofItemAt indexPath: IndexPath) -> Derivation? {
    flowDerivation(ofItemAt: indexPath)?.preceded(by: [
      """
      The view's height less its vertical insets is \(itemSize.height.spelled), \
      so prepare() makes itemSize that square.
      """
    ])
  }

  func derivationOfContentSize() -> Derivation {
    flowDerivationOfContentSize()
  }
}
