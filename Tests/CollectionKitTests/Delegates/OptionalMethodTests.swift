import CollectionKit
import Testing

/// `delegate.collectionView?(...)` is nil exactly where Objective-C would find no method.
@MainActor
struct OptionalMethodTests {
  private final class Silent: NSObject, UICollectionViewDelegateFlowLayout {}

  /// Implements only the item size, and runs `meanwhile` before it answers.
  private final class Sizing: NSObject, UICollectionViewDelegateFlowLayout {
    var meanwhile: () -> Void = {}

    func collectionView(
      _: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt _: IndexPath
    ) -> CGSize {
      meanwhile()
      return CGSize(width: 100, height: 100)
    }
  }

  private let layout = UICollectionViewFlowLayout()
  private let view: UICollectionView
  private let size = CGSize(width: 100, height: 100)

  init() {
    view = UICollectionView(frame: .zero, collectionViewLayout: layout)
  }

  private func askSize(of delegate: any UICollectionViewDelegateFlowLayout) -> CGSize? {
    delegate.collectionView?(view, layout: layout, sizeForItemAt: [0, 0])
  }

  @Test func aDelegateThatImplementsNothingAnswersNothing() {
    let delegate: any UICollectionViewDelegateFlowLayout = Silent()
    #expect(askSize(of: delegate) == nil)
    #expect(delegate.collectionView?(view, layout: layout, insetForSectionAt: 0) == nil)
    #expect(
      delegate.collectionView?(view, layout: layout, minimumLineSpacingForSectionAt: 0) == nil)
    #expect(
      delegate.collectionView?(view, layout: layout, minimumInteritemSpacingForSectionAt: 0) == nil)
    #expect(
      delegate.collectionView?(view, layout: layout, referenceSizeForHeaderInSection: 0) == nil)
    #expect(
      delegate.collectionView?(view, layout: layout, referenceSizeForFooterInSection: 0) == nil)
  }

  @Test func aMethodMayAskForAnotherThatIsMissing() {
    let delegate = Sizing()
    var inset: UIEdgeInsets? = .zero
    delegate.meanwhile = { [unowned delegate] in
      inset = (delegate as any UICollectionViewDelegateFlowLayout)
        .collectionView?(view, layout: layout, insetForSectionAt: 0)
    }
    #expect(askSize(of: delegate) == size)
    #expect(inset == nil)
  }

  @Test func aMethodMayAskAnotherDelegateTheSameQuestion() {
    let delegate = Sizing()
    var inner: CGSize? = .zero
    delegate.meanwhile = { inner = askSize(of: Silent()) }
    #expect(askSize(of: delegate) == size)
    #expect(inner == nil)
  }

  @Test func aMethodMayCallDefaultsOutright() {
    let delegate = Sizing()
    delegate.meanwhile = { [unowned delegate] in
      delegate.scrollViewDidScroll(view)
      _ = delegate.collectionView(view, layout: layout, insetForSectionAt: 0) as UIEdgeInsets
      _ = Silent().collectionView(view, layout: layout, sizeForItemAt: [0, 0]) as CGSize
    }
    #expect(askSize(of: delegate) == size)
  }
}
