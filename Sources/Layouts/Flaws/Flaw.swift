import CollectionKit

/// The classic faults that `set flaw` can give a layout.
enum Flaw: String, CaseIterable, Settable {
  case none
  /// `prepare()` does nothing once it has a cache.
  case staleCache = "stale-cache"
  /// `prepare()` adds to its cache without emptying it.
  case duplicateAttributes = "duplicate-attributes"
  /// Whichever of the next two the layout is known for.
  case contentTooSmall = "content-too-small"
  /// `collectionViewContentSize` is not overridden.
  case contentIsZero = "content-too-small-zero"
  /// The content ends at the last item, which need not be the lowest.
  case contentEndsAtLastItem = "content-too-small-last"
  /// `shouldInvalidateLayout(forBoundsChange:)` is always false.
  case ignoresResize = "ignores-resize"
  /// The search of a rect starts too late, and misses the frames that reach in from above.
  case missingInRect = "missing-in-rect"
  /// `layoutAttributesForItem(at:)` is not overridden.
  case missingItemAttributes = "missing-item-attributes"
  /// `layoutAttributesForItem(at:)` forgets the section.
  case inconsistentAttributes = "inconsistent-attributes"
  /// `shouldInvalidateLayout(forBoundsChange:)` is always true.
  case needlessInvalidation = "needless-invalidation"
  /// The layout invalidates itself whenever it is asked about a rect.
  case layoutLoop = "layout-loop"

  var settingValue: SettingValue { .word(rawValue) }
}
