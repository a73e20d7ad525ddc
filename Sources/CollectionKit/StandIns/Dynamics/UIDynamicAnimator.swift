/// An animator that is always at rest: every item lies where its spring would leave it.
@preconcurrency @MainActor
open class UIDynamicAnimator: NSObject {
  public private(set) var behaviors: [UIDynamicBehavior] = []
  open var isRunning: Bool { false }

  public init(collectionViewLayout layout: UICollectionViewLayout) {
    SimulatedDevice.notSimulated("UIDynamicAnimator", "items are shown at rest")
    super.init()
  }

  open func addBehavior(_ behavior: UIDynamicBehavior) {
    behaviors.append(behavior)
  }

  open func removeBehavior(_ behavior: UIDynamicBehavior) {
    behaviors.removeAll { $0 === behavior }
  }

  open func removeAllBehaviors() {
    behaviors.removeAll()
  }

  /// Puts the item straight back at its spring's anchor.
  open func updateItem(usingCurrentState item: any UIDynamicItem) {
    for case let spring as UIAttachmentBehavior in behaviors where spring.items.first === item {
      item.center = spring.anchorPoint
    }
  }

  open func items(in rect: CGRect) -> [any UIDynamicItem] {
    heldAttributes.filter { $0.frame.overlaps(rect) }
  }

  open func layoutAttributesForCell(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    heldAttributes.first { $0.representedElementKind == nil && $0.indexPath == indexPath }
  }

  open func layoutAttributesForSupplementaryView(
    ofKind kind: String, at indexPath: IndexPath
  ) -> UICollectionViewLayoutAttributes? {
    heldAttributes.first { $0.representedElementKind == kind && $0.indexPath == indexPath }
  }

  /// The layout attributes among the behaviours' items, each once however many hold it.
  private var heldAttributes: [UICollectionViewLayoutAttributes] {
    let items = behaviors.flatMap(\.allItems)
    let attributes = items.compactMap { $0 as? UICollectionViewLayoutAttributes }

    var seen = Set<ObjectIdentifier>()
    return attributes.filter { seen.insert(ObjectIdentifier($0)).inserted }
  }
}
