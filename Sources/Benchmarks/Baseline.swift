import CollectionKit
import Reports
import Simulation

/// A layout as tutorials write it: an attribute object for each item in `prepare()`, and a linear filter for the rect.
final class TutorialLayout: UICollectionViewLayout {
  private var cache: [UICollectionViewLayoutAttributes] = []
  private var height: CGFloat = 0

  override func prepare() {
    guard let collectionView, let delegate = collectionView.delegate as? any UICollectionViewDelegateFlowLayout else {
      return
    }
    let width: CGFloat = collectionView.bounds.width
    var origin: CGPoint = .zero
    (cache, height) = ([], 0)
    for item in 0..<collectionView.numberOfItems(inSection: 0) {
      let indexPath: IndexPath = IndexPath(item: item, section: 0)
      let size: CGSize = delegate.collectionView(collectionView, layout: self, sizeForItemAt: indexPath)
      if origin.x + size.width > width { origin = CGPoint(x: 0, y: height + 10) }
      let attributes: UICollectionViewLayoutAttributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
      attributes.frame = CGRect(origin: origin, size: size)
      cache.append(attributes)
      (origin.x, height) = (origin.x + size.width + 10, max(height, origin.y + size.height))
    }
  }

  override var collectionViewContentSize: CGSize { CGSize(width: collectionView?.bounds.width ?? 0, height: height) }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    cache.filter { $0.frame.intersects(rect) }
  }
}

/// That layout in a view of its own, with a delegate that reads sizes from an array.
@MainActor
final class Baseline: NSObject, UICollectionViewDataSource, UICollectionViewDelegateFlowLayout {
  let layout: TutorialLayout = TutorialLayout()
  private let view: UICollectionView
  private let sizes: [CGSize]

  init(count: Int) {
    var generator: SeededGenerator = SeededGenerator(seed: 7)
    sizes = (0..<count).map { _ in CGSize(width: generator.draw(40...160), height: generator.draw(40...160)) }
    view = UICollectionView(frame: CGRect(x: 0, y: 0, width: 375, height: 667), collectionViewLayout: layout)
    super.init()
    view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
    view.delegate = self
    view.dataSource = self
    view.layoutIfNeeded()
  }

  func scroll() {
    view.contentOffset.y += 1500
    view.layoutIfNeeded()
  }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { sizes.count }

  func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
    view.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath)
  }

  func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath)
    -> CGSize
  {
    sizes[indexPath.item]
  }
}
