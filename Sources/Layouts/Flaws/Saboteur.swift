import CollectionKit

/// Spoils a sound layout's answers in the way that one flaw would.
@MainActor
final class Saboteur {
  /// A cache that is never emptied would grow for ever. A few copies show the fault as well.
  private static let mostLeftovers: Int = 8

  /// What `content-too-small` means for this layout.
  private let usualContentFlaw: Flaw
  private var flaw: Flaw = .none
  /// What each earlier `prepare()` left in a cache that is never emptied.
  private var leftovers: [any FrameCache] = []

  init(usualContentFlaw: Flaw) {
    self.usualContentFlaw = usualContentFlaw
  }

  /// The `flaw` setting.
  func setting(for layout: UICollectionViewLayout) -> LayoutSetting {
    LayoutSetting("flaw") {
      self.flaw
    } set: { flaw in
      self.flaw = flaw
      self.leftovers = []
      layout.invalidateLayout()
    }
  }

  /// Hears that `prepare()` is about to replace the cache, and returns whether it may.
  func willPrepare(replacing cache: some FrameCache) -> Bool {
    if flaw == .duplicateAttributes {
      leftovers = Array((leftovers + [cache]).suffix(Self.mostLeftovers))
    }
    return flaw != .staleCache || cache.isEmpty
  }

  func contentSize(_ sound: CGSize, of cache: some FrameCache) -> CGSize {
    let contentFlaw = flaw == .contentTooSmall ? usualContentFlaw : flaw
    if contentFlaw == .contentIsZero { return .zero }
    if contentFlaw == .contentEndsAtLastItem {
      return CGSize(width: sound.width, height: cache.bottomOfLastItem)
    }
    return sound
  }

  func elements(
    _ sound: [UICollectionViewLayoutAttributes], in rect: CGRect, of layout: UICollectionViewLayout
  ) -> [UICollectionViewLayoutAttributes] {
    if flaw == .layoutLoop { layout.invalidateLayout() }
    if flaw == .missingInRect { return sound.filter { $0.frame.minY >= rect.minY } }
    if flaw == .duplicateAttributes { return leftovers.flatMap { $0.attributes(in: rect) } + sound }
    return sound
  }

  /// The item that the layout looks up when it is asked for this one, or nil if it looks up none.
  func lookUp(_ indexPath: IndexPath) -> IndexPath? {
    if flaw == .missingItemAttributes { return nil }
    if flaw == .inconsistentAttributes { return IndexPath(item: indexPath.item, section: 0) }
    return indexPath
  }

  func shouldInvalidate(_ sound: Bool) -> Bool {
    if flaw == .needlessInvalidation { return true }
    if flaw == .ignoresResize { return false }
    return sound
  }
}
