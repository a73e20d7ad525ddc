import CollectionKit

/// Shorthand for the suites that test flow layout.
///
/// Their comments credit recorded numbers to a repository on github.com. "Probe" names a case of
/// `FlowLayoutMeasuredTests` in Vercantez/openuikit, which was measured on iOS 26 (Mac Catalyst). A
/// storyboard holds the frames that Interface Builder saved.
@MainActor
protocol FlowSuite {}

extension FlowSuite {
  func size(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }

  func insets(_ top: CGFloat, _ left: CGFloat, _ bottom: CGFloat, _ right: CGFloat) -> UIEdgeInsets
  {
    UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
  }

  func flow(
    _ itemSize: CGSize? = nil, lineSpacing: CGFloat = 10, interitemSpacing: CGFloat = 10,
    inset: UIEdgeInsets = .zero, direction: UICollectionView.ScrollDirection = .vertical
  ) -> UICollectionViewFlowLayout {
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = itemSize ?? layout.itemSize
    layout.minimumLineSpacing = lineSpacing
    layout.minimumInteritemSpacing = interitemSpacing
    layout.sectionInset = inset
    layout.scrollDirection = direction
    return layout
  }

  /// Shows one section, whose sizes come from the delegate.
  func show(
    _ sizes: [CGSize], in layout: UICollectionViewFlowLayout, width: CGFloat = 375,
    height: CGFloat = 600,
    scale: CGFloat = 2
  ) -> LayoutRig {
    let delegate = FlowSizesDelegate([sizes])
    return LayoutRig(
      layout, counts: [sizes.count], width: width, height: height, scale: scale, delegate: delegate)
  }
}

/// Implements `sizeForItemAt` alone.
@MainActor
final class FlowSizesDelegate: NSObject, UICollectionViewDelegateFlowLayout {
  var sizes: [[CGSize]]

  init(_ sizes: [[CGSize]]) {
    self.sizes = sizes
    super.init()
  }

  func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath
  ) -> CGSize {
    sizes[path.section][path.item]
  }
}

/// Implements every method that is about a section.
@MainActor
final class FlowSectionsDelegate: NSObject, UICollectionViewDelegateFlowLayout {
  struct Section {
    var inset: UIEdgeInsets = .zero
    var lineSpacing: CGFloat = 10
    var interitemSpacing: CGFloat = 10
    var headerHeight: CGFloat = 0
    var footerHeight: CGFloat = 0
  }

  private let sections: [Section]

  init(_ sections: [Section]) {
    self.sections = sections
    super.init()
  }

  func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int
  ) -> UIEdgeInsets {
    sections[section].inset
  }

  func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int
  ) -> CGFloat {
    sections[section].lineSpacing
  }

  func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout,
    minimumInteritemSpacingForSectionAt section: Int
  ) -> CGFloat {
    sections[section].interitemSpacing
  }

  func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout,
    referenceSizeForHeaderInSection section: Int
  ) -> CGSize {
    CGSize(width: 0, height: sections[section].headerHeight)
  }

  func collectionView(
    _: UICollectionView, layout: UICollectionViewLayout,
    referenceSizeForFooterInSection section: Int
  ) -> CGSize {
    CGSize(width: 0, height: sections[section].footerHeight)
  }
}
