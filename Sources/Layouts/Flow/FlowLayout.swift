import CollectionKit

/// Lines of items. The flow layout is UIKit's own, so an app only makes one and sets it up.
@MainActor
enum FlowLayout {
  static func make() -> UICollectionViewLayout {
    let layout = UICollectionViewFlowLayout()

    // These are its defaults. A UICollectionViewDelegateFlowLayout can answer in their place.
    layout.itemSize = CGSize(width: 50, height: 50)
    layout.minimumLineSpacing = 10
    layout.minimumInteritemSpacing = 10
    return layout
  }
}
