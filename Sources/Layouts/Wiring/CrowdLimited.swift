import CollectionKit

/// Subclasses that stop making attributes at the length where the view refuses an answer.
///
/// A million items on one ring would otherwise cost a million objects, only to be refused. Each
/// class has the name of its superclass, because a trace prints that name when the layout changes.
enum CrowdLimited {
  class WaterfallLayout: Layouts.WaterfallLayout {
    override func itemNumbers(in rect: CGRect) -> [Int] {
      Array(super.itemNumbers(in: rect).prefix(attributeLimit))
    }
  }

  class MosaicLayout: Layouts.MosaicLayout {
    override func indexPaths(in rect: CGRect) -> [IndexPath] {
      Array(super.indexPaths(in: rect).prefix(attributeLimit))
    }
  }

  final class CircleLayout: Layouts.CircleLayout {
    override func layoutAttributesForElements(
      in rect: CGRect
    ) -> [UICollectionViewLayoutAttributes]? {
      Array(attributes(in: rect).prefix(attributeLimit))
    }
  }

  final class ListLayout: Layouts.ListLayout {
    override func rowNumbers(near rect: CGRect) -> Range<Int> {
      super.rowNumbers(near: rect).prefix(attributeLimit)
    }
  }
}
