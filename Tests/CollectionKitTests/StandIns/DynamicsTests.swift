import CollectionKit
import Testing

@MainActor
struct DynamicsTests {
  let animator: UIDynamicAnimator
  let cell = UICollectionViewLayoutAttributes(forCellWith: [0, 0])
  let header = UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: "header", with: [0, 0])

  init() throws {
    let probe = Probe { UIDynamicAnimator(collectionViewLayout: $0.collectionViewLayout) }
    animator = try #require(probe.value)
    cell.frame = CGRect(x: 0, y: 100, width: 50, height: 50)
    header.frame = CGRect(x: 0, y: 0, width: 50, height: 20)
  }

  @Test func anItemThatIsPulledGoesStraightBackToItsAnchor() {
    animator.addBehavior(UIAttachmentBehavior(item: cell, attachedToAnchor: cell.center))
    cell.center.y += 30
    animator.updateItem(usingCurrentState: cell)
    #expect(cell.frame.minY == 100)
  }

  @Test func attributesAreFoundByRectAndByPathOnceEach() {
    let group = UIDynamicBehavior()
    group.addChildBehavior(UISnapBehavior(item: header, snapTo: header.center))
    animator.addBehavior(group)
    animator.addBehavior(UIGravityBehavior(items: [cell]))
    animator.addBehavior(UICollisionBehavior(items: [cell]))

    #expect(animator.items(in: CGRect(x: 0, y: 90, width: 50, height: 50)).count == 1)
    #expect(animator.layoutAttributesForCell(at: [0, 0]) === cell)
    #expect(animator.layoutAttributesForSupplementaryView(ofKind: "header", at: [0, 0]) === header)
  }

  @Test func whatIsRemovedIsNoLongerFound() {
    let group = UIDynamicBehavior()
    let gravity = UIGravityBehavior()
    gravity.addItem(cell)
    gravity.addItem(header)
    group.addChildBehavior(gravity)
    animator.addBehavior(group)

    gravity.removeItem(header)
    #expect(gravity.items.count == 1)
    group.removeChildBehavior(gravity)
    #expect(animator.layoutAttributesForCell(at: [0, 0]) == nil)

    animator.addBehavior(gravity)
    animator.removeBehavior(group)
    #expect(animator.behaviors == [gravity])
    animator.removeAllBehaviors()
    #expect(animator.behaviors.isEmpty)
  }
}
