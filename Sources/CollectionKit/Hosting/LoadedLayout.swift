/// What the code generated for `layout load` hands to the shell.
@preconcurrency @MainActor
public final class LoadedLayout {
  package let layout: UICollectionViewLayout
  package let settings: [LayoutSetting]

  /// A nil setting stands for a property whose type `set` cannot spell.
  public init(_ layout: UICollectionViewLayout, settings: [LayoutSetting?]) {
    self.layout = layout
    self.settings = settings.compactMap { $0 }
  }
}
