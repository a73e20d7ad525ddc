import CollectionKit
import Simulation

/// The baseline: the tutorial's layout in a view of its own, with mixed sizes read from an array.
@MainActor
final class TutorialApp: NSObject, UICollectionViewDataSource, UICollectionViewDelegateFlowLayout {
  private static let frame: CGRect = CGRect(x: 0, y: 0, width: 375, height: 667)
  /// More than two screens, so that the view has to ask for a new rect.
  private static let scrollDistance: CGFloat = 1500

  let layout: TutorialLayout = TutorialLayout()
  private let view: UICollectionView
  private let sizes: [CGSize]

  init(itemCount: Int) {
    var generator = SeededGenerator(seed: Workload.seed)
    sizes = (0..<itemCount).map { _ in
      CGSize(width: generator.draw(Workload.sides), height: generator.draw(Workload.sides))
    }
    view = UICollectionView(frame: Self.frame, collectionViewLayout: layout)
    super.init()

    view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
    view.delegate = self
    view.dataSource = self
    view.layoutIfNeeded()
  }

  func scroll() {
    view.contentOffset.y += Self.scrollDistance
    view.layoutIfNeeded()
  }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    sizes.count
  }

  func collectionView(
    _ view: UICollectionView, cellForItemAt indexPath: IndexPath
  ) -> UICollectionViewCell {
    view.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath)
  }

  func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath
  ) -> CGSize {
    sizes[indexPath.item]
  }
}
