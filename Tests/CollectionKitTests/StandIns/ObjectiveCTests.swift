import CollectionKit
import Testing

@MainActor
struct ObjectiveCTests {
  let rect = CGRect(x: 1, y: 2, width: 30, height: 40)

  @Test func geometrySurvivesBeingBoxed() {
    #expect(NSValue(cgRect: rect).cgRectValue == rect)
    #expect(NSValue(cgSize: rect.size).cgSizeValue == rect.size)
    #expect(NSValue(cgPoint: rect.origin).cgPointValue == rect.origin)
  }

  @Test func geometryIsWrittenInBraces() {
    #expect(NSPointFromString(NSCoder.string(for: rect.origin)) == rect.origin)
    #expect(NSSizeFromString(NSCoder.string(for: rect.size)) == rect.size)
    #expect(NSRectFromString(NSCoder.string(for: rect)) == rect)
  }

  @Test func aLookupFindsTheMembersOfAttributes() {
    let attributes = UICollectionViewLayoutAttributes(
      forSupplementaryViewOfKind: "badge", with: [1, 2])
    attributes.frame = rect
    let lookup = DynamicLookup(attributes)

    #expect(lookup.frame == rect)
    #expect(lookup.center == CGPoint(x: 16, y: 22))
    #expect(lookup.size == rect.size)
    #expect(lookup.indexPath == [1, 2])
    #expect(lookup.representedElementKind == "badge")
    #expect(lookup.representedElementCategory == .supplementaryView)
    #expect(lookup.copy() as? UICollectionViewLayoutAttributes == attributes)
  }

  @Test func aLookupOpensFoundationsBoxes() {
    let number = DynamicLookup(NSNumber(value: 2.5))
    #expect(number.intValue == 2)
    #expect(number.floatValue == 2.5)
    #expect(number.doubleValue == 2.5)
    #expect(DynamicLookup(NSValue(cgRect: rect)).cgRectValue == rect)
    #expect(DynamicLookup(NSValue(cgSize: rect.size)).cgSizeValue == rect.size)

    let array = DynamicLookup(NSArray(array: ["a", "b"]))
    #expect(array.count == 2)
    #expect(array.object(at: 1) as? String == "b")
  }

  @Test func aMemberThatTheValueLacksIsNil() {
    let view = DynamicLookup(UIView(frame: rect))
    #expect(view.frame == rect)
    #expect(view.indexPath == nil)
    #expect(view.count == nil)
  }

  @Test func aCGFloatBridgesToANumberAndBack() {
    let boxed = CGFloat(2.5) as AnyObject
    #expect((boxed as? NSNumber)?.doubleValue == 2.5)
    #expect(boxed as? CGFloat == 2.5)
    #expect(CGFloat(truncating: NSNumber(value: 3)) == 3)
  }

  #if !canImport(ObjectiveC)
    @Test func anObjectRespondsUnlessItSaysOtherwise() {
      final class Choosy: NSObject, SelectiveResponder {
        func implements(methodNamed name: String) -> Bool { name == "height(at:)" }
      }
      #expect(NSObject().responds(to: Selector("anything")))
      #expect(!NSObject().responds(to: nil))
      #expect(Choosy().responds(to: "height(at:)"))
      #expect(!Choosy().responds(to: "width(at:)"))
    }

    @Test func conformanceIsAskedWithAMetatype() {
      #expect(UIView().conforms(to: (any UIDynamicItem).self))
      #expect(!UIView().conforms(to: (any UICollectionViewDelegate).self))
    }

    @Test func aMutableDictionaryTakesAnyCopyableKey() {
      let key: any NSCopying = NSString(string: "key")
      let dictionary = NSMutableDictionary()
      autoreleasepool { dictionary.setObject(7, forKey: key) }
      #expect(dictionary["key"] as? Int == 7)
    }
  #endif
}
