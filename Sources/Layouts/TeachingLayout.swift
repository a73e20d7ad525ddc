import CollectionKit
import Reports

extension TeachingLayout {
  @MainActor
  package func make() -> UICollectionViewLayout {
    switch self {
    case .flow: UICollectionViewFlowLayout()
    case .columns: ColumnsLayout()
    case .waterfall: FallibleWaterfallLayout()
    case .mosaic: FallibleMosaicLayout()
    case .circle: CircleLayout()
    case .list: ListLayout()
    case .stories: StoriesLayout()
    case .pager: PagerLayout()
    case .store: StoreLayout.make()
    }
  }
}
