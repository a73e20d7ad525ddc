@preconcurrency @MainActor
public protocol UIDynamicItem: NSObjectProtocol {
  var center: CGPoint { get set }
  var bounds: CGRect { get }
  var transform: CGAffineTransform { get set }
}

/// A behaviour holds its items and its numbers, and moves nothing.
@preconcurrency @MainActor
open class UIDynamicBehavior: NSObject {
  open var action: (() -> Void)?
  public private(set) var childBehaviors: [UIDynamicBehavior] = []

  /// The items that were given to this behaviour itself.
  var heldItems: [any UIDynamicItem] = []

  /// Its own items, and then those of its children.
  var allItems: [any UIDynamicItem] { heldItems + childBehaviors.flatMap(\.allItems) }

  open func addChildBehavior(_ behavior: UIDynamicBehavior) {
    childBehaviors.append(behavior)
  }

  open func removeChildBehavior(_ behavior: UIDynamicBehavior) {
    childBehaviors.removeAll { $0 === behavior }
  }
}

open class UIAttachmentBehavior: UIDynamicBehavior {
  open var anchorPoint: CGPoint
  open var length: CGFloat = 0
  open var damping: CGFloat = 0
  open var frequency: CGFloat = 0
  open var frictionTorque: CGFloat = 0
  open var items: [any UIDynamicItem] { heldItems }

  public init(item: any UIDynamicItem, attachedToAnchor point: CGPoint) {
    anchorPoint = point
    super.init()
    heldItems = [item]
  }
}

open class UISnapBehavior: UIDynamicBehavior {
  open var snapPoint: CGPoint
  open var damping: CGFloat = 0.5

  public init(item: any UIDynamicItem, snapTo point: CGPoint) {
    snapPoint = point
    super.init()
    heldItems = [item]
  }
}

open class UIDynamicItemBehavior: UIDynamicBehavior {
  open var allowsRotation: Bool = true
  open var elasticity: CGFloat = 0
  open var friction: CGFloat = 0
  open var resistance: CGFloat = 0
  open var items: [any UIDynamicItem] { heldItems }

  public init(items: [any UIDynamicItem] = []) {
    super.init()
    heldItems = items
  }

  open func addItem(_ item: any UIDynamicItem) { heldItems.append(item) }
  open func removeItem(_ item: any UIDynamicItem) { heldItems.removeAll { $0 === item } }
}

open class UIGravityBehavior: UIDynamicItemBehavior {}
open class UICollisionBehavior: UIDynamicItemBehavior {}
